//! A kernel's segment of arguments: the caller's values, and what a runtime adds.

use isa_amdgpu::run::{Device, Dispatch, PRIVATE_BASE, SHARED_BASE};

use super::{Error, Launch, Value, allocate};
use crate::kernel::Argument;

const MAX_SIZE: usize = 1 << 20;
/// Compilers round their loads of arguments up.
const PADDING: usize = 64;
/// Enough for any type of OpenCL.
const LOCAL_ALIGNMENT: u32 = 128;

/// Allocates the buffers and the segment, and completes `dispatch`. Gives each value's address, or zero.
pub fn pass(
    launch: &Launch,
    values: &[Value<'_>],
    device: &mut Device,
    dispatch: &mut Dispatch,
) -> Result<Vec<u64>, Error> {
    let name = &launch.name;
    let parameters = launch.parameters();
    if let Some(count) = parameters.as_ref().map(Vec::len).filter(|&count| count != values.len()) {
        let plural = if count == 1 { "" } else { "s" };
        return Err(Error::Refused(format!("`{name}` takes {count} argument{plural}, and not {}", values.len())));
    }
    let mut segment = Vec::new();
    let mut addresses = Vec::new();
    for (index, value) in values.iter().enumerate() {
        let parameter = parameters.as_ref().map(|all| all[index]);
        if let Some(wanted) = parameter.and_then(|parameter| mismatch(parameter, value)) {
            return Err(Error::Refused(format!("argument {} of `{name}` must be {wanted}", index + 1)));
        }
        let address = match value {
            Value::In(bytes) => allocate(device, bytes, 0..bytes.len())?,
            Value::Out(bytes) => allocate(device, bytes, 0..bytes.len())?,
            Value::Bytes(_) | Value::Local(_) => 0,
        };
        let bytes = match value {
            Value::Bytes(bytes) => bytes.to_vec(),
            Value::Local(size) => add_lds(launch.lds, *size, dispatch)?.to_le_bytes().into(),
            Value::In(_) | Value::Out(_) => address.to_le_bytes().into(),
        };
        let next = segment.len().next_multiple_of(bytes.len().next_power_of_two().min(16));
        put(&mut segment, parameter.map_or(next, |it| it.offset as usize), &bytes)?;
        addresses.push(address);
    }
    let size = launch.arguments_size as usize;
    if parameters.is_none() && size != 0 && segment.len().next_multiple_of(8) != size.next_multiple_of(8) {
        return Err(Error::Refused(format!("`{name}` takes {size} bytes of arguments, and not {}", segment.len())));
    }
    for parameter in launch.parameters.iter().flatten() {
        if let Some(value) = hidden(&parameter.kind, dispatch) {
            put(&mut segment, parameter.offset as usize, &value.to_le_bytes()[..parameter.size.min(8) as usize])?;
        }
    }
    let end = segment.len().max(size);
    put(&mut segment, end, &[0; PADDING])?;
    dispatch.arguments = allocate(device, &segment, 0..0)?;
    Ok(addresses)
}

/// What a parameter takes, if that is not the value.
fn mismatch(parameter: &Argument, value: &Value<'_>) -> Option<String> {
    let size = parameter.size as usize;
    let may_be_pointer = parameter.type_name.as_ref().is_none_or(|name| name.contains('*'));
    match (&*parameter.kind, value) {
        ("global_buffer", Value::In(_) | Value::Out(_)) | ("dynamic_shared_pointer", Value::Local(_)) => None,
        ("global_buffer", Value::Bytes(bytes)) if **bytes == [0; 8] => None,
        ("global_buffer", _) => Some("a buffer".into()),
        ("dynamic_shared_pointer", _) => Some("a size of LDS".into()),
        ("by_value", Value::Bytes(bytes)) if bytes.len() == size => None,
        // A pointer whose address space the compiler does not know is passed by value.
        ("by_value", Value::In(_) | Value::Out(_)) if size == 8 && may_be_pointer => None,
        ("by_value", _) => Some(format!("a value of {size} bytes")),
        (kind, _) => Some(format!("of the kind `{}`, which cannot be run", kind.escape_debug())),
    }
}

/// Gives the address of the new part.
fn add_lds(fixed: u32, size: u32, dispatch: &mut Dispatch) -> Result<u32, Error> {
    let start = fixed.checked_add(dispatch.extra_lds).and_then(|end| end.checked_next_multiple_of(LOCAL_ALIGNMENT));
    let range = start.and_then(|start| Some(start..start.checked_add(size)?));
    let range = range.ok_or_else(|| Error::Refused("the arguments ask for more LDS than there is".into()))?;
    dispatch.extra_lds = range.end - fixed;
    Ok(range.start)
}

fn put(segment: &mut Vec<u8>, offset: usize, bytes: &[u8]) -> Result<(), Error> {
    let end = offset.saturating_add(bytes.len());
    if end > MAX_SIZE {
        return Err(Error::Refused(format!("the arguments pass the limit of {} MiB", MAX_SIZE >> 20)));
    }
    segment.resize(segment.len().max(end), 0);
    segment[offset..end].copy_from_slice(bytes);
    Ok(())
}

/// Those that are not named here are zero. Some of them point to services of a runtime, so that using those faults.
fn hidden(kind: &str, dispatch: &Dispatch) -> Option<u64> {
    let kind = kind.strip_prefix("hidden_")?;
    let along = |prefix: &str, sizes: [u32; 3]| {
        let axis = ["x", "y", "z"].iter().position(|axis| kind.strip_prefix(prefix) == Some(axis))?;
        Some(sizes[axis].into())
    };
    match kind {
        "grid_dims" => Some(dispatch.dimensions().into()),
        "dynamic_lds_size" => Some(dispatch.extra_lds.into()),
        "private_base" => Some(PRIVATE_BASE >> 32),
        "shared_base" => Some(SHARED_BASE >> 32),
        _ => along("block_count_", dispatch.grid).or_else(|| along("group_size_", dispatch.block)),
    }
}
