//! What the HSA runtime expects of the keys that it knows.

use isa_asm::Error;
use rmpv::Value;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// Anything, as under a key of the author's own.
    Any,
    /// Text, even where it looks like a number.
    Text,
    OneOf(&'static [&'static str]),
    Number,
    Numbers(usize),
    Truth,
    List(&'static Kind),
    Map(&'static [Key]),
}

/// A key's name, what it holds, and whether it must be there.
type Key = (&'static str, Kind, bool);

const REQUIRED: bool = true;
const OPTIONAL: bool = false;

pub(super) const DOCUMENT: Kind = Kind::Map(&[
    ("amdhsa.version", Kind::Numbers(2), REQUIRED),
    ("amdhsa.kernels", Kind::List(&KERNEL), REQUIRED),
    ("amdhsa.printf", Kind::List(&Kind::Text), OPTIONAL),
]);

const KERNEL: Kind = Kind::Map(&[
    (".name", Kind::Text, REQUIRED),
    (".symbol", Kind::Text, REQUIRED),
    (".kernarg_segment_size", Kind::Number, REQUIRED),
    (".kernarg_segment_align", Kind::Number, REQUIRED),
    (".group_segment_fixed_size", Kind::Number, REQUIRED),
    (".private_segment_fixed_size", Kind::Number, REQUIRED),
    (".wavefront_size", Kind::Number, REQUIRED),
    (".sgpr_count", Kind::Number, REQUIRED),
    (".vgpr_count", Kind::Number, REQUIRED),
    (".max_flat_workgroup_size", Kind::Number, REQUIRED),
    (".args", Kind::List(&ARGUMENT), OPTIONAL),
    (".language", Kind::OneOf(&["OpenCL C", "OpenCL C++", "HCC", "HIP", "OpenMP", "Assembler"]), OPTIONAL),
    (".language_version", Kind::Numbers(2), OPTIONAL),
    (".reqd_workgroup_size", Kind::Numbers(3), OPTIONAL),
    (".workgroup_size_hint", Kind::Numbers(3), OPTIONAL),
    (".cluster_dims", Kind::Numbers(3), OPTIONAL),
    (".vec_type_hint", Kind::Text, OPTIONAL),
    (".device_enqueue_symbol", Kind::Text, OPTIONAL),
    (".uses_dynamic_stack", Kind::Truth, OPTIONAL),
    (".sgpr_spill_count", Kind::Number, OPTIONAL),
    (".vgpr_spill_count", Kind::Number, OPTIONAL),
    (".uniform_work_group_size", Kind::Number, OPTIONAL),
]);

const ACCESS: Kind = Kind::OneOf(&["read_only", "write_only", "read_write"]);

const ARGUMENT: Kind = Kind::Map(&[
    (".size", Kind::Number, REQUIRED),
    (".offset", Kind::Number, REQUIRED),
    (".value_kind", VALUE_KIND, REQUIRED),
    (".name", Kind::Text, OPTIONAL),
    (".type_name", Kind::Text, OPTIONAL),
    (".pointee_align", Kind::Number, OPTIONAL),
    (".address_space", Kind::OneOf(&["private", "global", "constant", "local", "generic", "region"]), OPTIONAL),
    (".access", ACCESS, OPTIONAL),
    (".actual_access", ACCESS, OPTIONAL),
    (".is_const", Kind::Truth, OPTIONAL),
    (".is_restrict", Kind::Truth, OPTIONAL),
    (".is_volatile", Kind::Truth, OPTIONAL),
    (".is_pipe", Kind::Truth, OPTIONAL),
]);

#[rustfmt::skip]
const VALUE_KIND: Kind = Kind::OneOf(&[
    "by_value", "global_buffer", "dynamic_shared_pointer", "sampler", "image", "pipe", "queue",
    "hidden_block_count_x", "hidden_block_count_y", "hidden_block_count_z",
    "hidden_group_size_x", "hidden_group_size_y", "hidden_group_size_z",
    "hidden_remainder_x", "hidden_remainder_y", "hidden_remainder_z",
    "hidden_global_offset_x", "hidden_global_offset_y", "hidden_global_offset_z",
    "hidden_grid_dims", "hidden_none", "hidden_printf_buffer", "hidden_hostcall_buffer", "hidden_heap_v1",
    "hidden_default_queue", "hidden_completion_action", "hidden_multigrid_sync_arg", "hidden_dynamic_lds_size",
    "hidden_private_base", "hidden_shared_base", "hidden_queue_ptr",
]);

impl Kind {
    /// What a map of this kind holds under `key`.
    pub fn at(self, key: &str) -> Self {
        let Self::Map(keys) = self else { return Self::Any };
        keys.iter().find(|it| it.0 == key).map_or(Self::Any, |it| it.1)
    }

    /// What a list of this kind holds.
    pub fn item(self) -> Self {
        if let Self::List(item) = self { *item } else { Self::Any }
    }

    /// Checks `value`, which `owner` holds under `key`.
    pub fn check(self, value: &Value, owner: &str, key: &str) -> Result<(), Error> {
        let wanted = match (self, value) {
            (Self::Any, _) | (Self::Text, Value::String(_)) | (Self::Truth, Value::Boolean(_)) => return Ok(()),
            (Self::Number, _) if value.is_u64() => return Ok(()),
            (Self::OneOf(names), _) if value.as_str().is_some_and(|name| names.contains(&name)) => return Ok(()),
            (Self::Numbers(count), Value::Array(all)) if all.len() == count && all.iter().all(Value::is_u64) => {
                return Ok(());
            }
            (Self::List(kind), Value::Array(all)) => return all.iter().try_for_each(|it| kind.check(it, owner, key)),
            (Self::Map(keys), Value::Map(_)) => return check_keys(keys, value, owner, key),
            (Self::Text, _) => "a name".into(),
            (Self::OneOf(names), _) => format!("one of {}", names.join(", ")),
            (Self::Number, _) => "a number".into(),
            (Self::Numbers(count), _) => format!("{count} numbers"),
            (Self::Truth, _) => "`true` or `false`".into(),
            (Self::List(_), _) => "a list".into(),
            (Self::Map(_), _) => "keys and values".into(),
        };
        let place = if key.is_empty() { String::new() } else { format!(" for `{key}`") };
        Err(Error::new(format!("invalid metadata: {owner} needs {wanted}{place}")))
    }
}

fn check_keys(keys: &[Key], map: &Value, parent: &str, place: &str) -> Result<(), Error> {
    let owner = match place {
        "" => parent.into(),
        ".args" => format!("each argument of {parent}"),
        _ if map[".name"].is_str() => format!("the kernel {}", map[".name"]),
        _ => "each kernel".into(),
    };
    let mut present = keys.iter().filter(|&&(key, _, is_required)| is_required || !map[key].is_nil());
    present.try_for_each(|&(key, kind, _)| kind.check(&map[key], &owner, key))
}
