//! Under HSA each kernel has a descriptor, to which the metadata adds.

use std::collections::HashMap;

use isa_amdgpu::Target;
use rmpv::Value;

use super::{Argument, Descriptor, Error, Kernel, each_document, functions, in_wave_size_of, items, number};
use crate::Name;
use crate::elf::Elf;

pub(super) fn kernels<'a>(file: &Elf<'a>, target: Target) -> Result<Vec<Kernel<'a>>, Error> {
    let functions = functions(file);
    let mut kernels = Vec::new();
    let mut by_symbol = HashMap::new();
    for symbol in &file.symbols {
        let Some(name) = symbol.name.0.strip_suffix(b".kd").map(Name) else { continue };
        let Some(bytes) = symbol.bytes.and_then(|bytes| bytes.try_into().ok()) else { continue };
        let descriptor = Descriptor::new(target.processor(), bytes);
        by_symbol.entry(symbol.name.0).or_insert(kernels.len());
        kernels.push(Kernel {
            name,
            stage: None,
            target: in_wave_size_of(&descriptor, target),
            code: functions.get(name.0).and_then(|function| function.bytes),
            descriptor,
            arguments: Vec::new(),
            vgprs: descriptor.vgprs(),
            agprs: None,
            sgprs: descriptor.sgprs(),
            max_workgroup_size: None,
            required_workgroup_size: None,
        });
    }
    each_document(file, |document| {
        items(&document["amdhsa.kernels"]).iter().try_for_each(|metadata| {
            let index = metadata[".symbol"].as_slice().and_then(|symbol| by_symbol.get(symbol));
            index.map_or(Ok(()), |&index| complete(&mut kernels[index], metadata))
        })
    })?;
    Ok(kernels)
}

fn complete(kernel: &mut Kernel<'_>, metadata: &Value) -> Result<(), Error> {
    let incomplete = || Error::Metadata(format!("an argument of `{}` is incomplete", kernel.name));
    kernel.arguments = items(&metadata[".args"]).iter().map(argument).collect::<Option<_>>().ok_or_else(incomplete)?;
    kernel.vgprs = number(&metadata[".vgpr_count"]).unwrap_or(kernel.vgprs);
    kernel.agprs = number(&metadata[".agpr_count"]);
    kernel.sgprs = number(&metadata[".sgpr_count"]).or(kernel.sgprs);
    kernel.max_workgroup_size = number(&metadata[".max_flat_workgroup_size"]);
    let required: Option<Vec<u32>> = items(&metadata[".reqd_workgroup_size"]).iter().map(number).collect();
    // Zeros stand for any size.
    kernel.required_workgroup_size = required.and_then(|sizes| sizes.try_into().ok()).filter(|&sizes| sizes != [0; 3]);
    Ok(())
}

fn argument(value: &Value) -> Option<Argument> {
    Some(Argument {
        name: value[".name"].as_str().map(String::from),
        kind: value[".value_kind"].as_str()?.into(),
        type_name: value[".type_name"].as_str().map(String::from),
        offset: number(&value[".offset"])?,
        size: number(&value[".size"])?,
    })
}
