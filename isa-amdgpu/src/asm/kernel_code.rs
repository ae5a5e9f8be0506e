//! `.amd_kernel_code_t`: the 256 bytes that precede a kernel's code outside the HSA runtime.

use isa_asm::{Arguments, Context, Error, Expr};

use super::bits::{Bits, bits, property, rsrc1, rsrc2};
use super::chip::Chip;

const SIZE: usize = 256;
const CALL_CONVENTION: Bits = bits(104, 0, 32);

/// Each field's names and place.
#[rustfmt::skip]
const FIELDS: &[(&[&str], Bits)] = &[
    (&["amd_code_version_major", "kernel_code_version_major"], bits(0, 0, 32)),
    (&["amd_code_version_minor", "kernel_code_version_minor"], bits(4, 0, 32)),
    (&["amd_machine_kind", "machine_kind"], bits(8, 0, 16)),
    (&["amd_machine_version_major", "machine_version_major"], bits(10, 0, 16)),
    (&["amd_machine_version_minor", "machine_version_minor"], bits(12, 0, 16)),
    (&["amd_machine_version_stepping", "machine_version_stepping"], bits(14, 0, 16)),
    (&["kernel_code_entry_byte_offset"], bits(16, 0, 64)),
    (&["kernel_code_prefetch_byte_size"], bits(32, 0, 64)),

    (&["compute_pgm_resource_registers"], rsrc1(0, 64)),
    (&["granulated_workitem_vgpr_count", "compute_pgm_rsrc1_vgprs"], rsrc1(0, 6)),
    (&["granulated_wavefront_sgpr_count", "compute_pgm_rsrc1_sgprs"], rsrc1(6, 4)),
    (&["priority", "compute_pgm_rsrc1_priority"], rsrc1(10, 2)),
    (&["float_mode", "compute_pgm_rsrc1_float_mode"], rsrc1(12, 8)),
    (&["priv", "compute_pgm_rsrc1_priv"], rsrc1(20, 1)),
    (&["enable_dx10_clamp", "compute_pgm_rsrc1_dx10_clamp"], rsrc1(21, 1)),
    (&["debug_mode", "compute_pgm_rsrc1_debug_mode"], rsrc1(22, 1)),
    (&["enable_ieee_mode", "compute_pgm_rsrc1_ieee_mode"], rsrc1(23, 1)),
    (&["enable_wgp_mode", "compute_pgm_rsrc1_wgp_mode"], rsrc1(29, 1)),
    (&["enable_mem_ordered", "compute_pgm_rsrc1_mem_ordered"], rsrc1(30, 1)),
    (&["enable_fwd_progress", "compute_pgm_rsrc1_fwd_progress"], rsrc1(31, 1)),

    (&["enable_sgpr_private_segment_wave_byte_offset", "compute_pgm_rsrc2_scratch_en"], rsrc2(0, 1)),
    (&["user_sgpr_count", "compute_pgm_rsrc2_user_sgpr"], rsrc2(1, 5)),
    (&["enable_trap_handler", "compute_pgm_rsrc2_trap_handler"], rsrc2(6, 1)),
    (&["enable_sgpr_workgroup_id_x", "compute_pgm_rsrc2_tgid_x_en"], rsrc2(7, 1)),
    (&["enable_sgpr_workgroup_id_y", "compute_pgm_rsrc2_tgid_y_en"], rsrc2(8, 1)),
    (&["enable_sgpr_workgroup_id_z", "compute_pgm_rsrc2_tgid_z_en"], rsrc2(9, 1)),
    (&["enable_sgpr_workgroup_info", "compute_pgm_rsrc2_tg_size_en"], rsrc2(10, 1)),
    (&["enable_vgpr_workitem_id", "compute_pgm_rsrc2_tidig_comp_cnt"], rsrc2(11, 2)),
    (&["enable_exception_msb", "compute_pgm_rsrc2_excp_en_msb"], rsrc2(13, 2)),
    (&["granulated_lds_size", "compute_pgm_rsrc2_lds_size"], rsrc2(15, 9)),
    (&["enable_exception", "compute_pgm_rsrc2_excp_en"], rsrc2(24, 7)),

    (&["enable_sgpr_private_segment_buffer"], property(0, 1)),
    (&["enable_sgpr_dispatch_ptr"], property(1, 1)),
    (&["enable_sgpr_queue_ptr"], property(2, 1)),
    (&["enable_sgpr_kernarg_segment_ptr"], property(3, 1)),
    (&["enable_sgpr_dispatch_id"], property(4, 1)),
    (&["enable_sgpr_flat_scratch_init"], property(5, 1)),
    (&["enable_sgpr_private_segment_size"], property(6, 1)),
    (&["enable_sgpr_grid_workgroup_count_x"], property(7, 1)),
    (&["enable_sgpr_grid_workgroup_count_y"], property(8, 1)),
    (&["enable_sgpr_grid_workgroup_count_z"], property(9, 1)),
    (&["enable_wavefront_size32"], property(10, 1)),
    (&["enable_ordered_append_gds"], property(16, 1)),
    (&["private_element_size"], property(17, 2)),
    (&["is_ptr64"], property(19, 1)),
    (&["is_dynamic_callstack"], property(20, 1)),
    (&["is_debug_enabled"], property(21, 1)),
    (&["is_xnack_enabled"], property(22, 1)),

    (&["workitem_private_segment_byte_size"], bits(60, 0, 32)),
    (&["workgroup_group_segment_byte_size"], bits(64, 0, 32)),
    (&["gds_segment_byte_size"], bits(68, 0, 32)),
    (&["kernarg_segment_byte_size"], bits(72, 0, 64)),
    (&["workgroup_fbarrier_count"], bits(80, 0, 32)),
    (&["wavefront_sgpr_count"], bits(84, 0, 16)),
    (&["workitem_vgpr_count"], bits(86, 0, 16)),
    (&["reserved_vgpr_first"], bits(88, 0, 16)),
    (&["reserved_vgpr_count"], bits(90, 0, 16)),
    (&["reserved_sgpr_first"], bits(92, 0, 16)),
    (&["reserved_sgpr_count"], bits(94, 0, 16)),
    (&["debug_wavefront_private_segment_offset_sgpr"], bits(96, 0, 16)),
    (&["debug_private_segment_buffer_sgpr"], bits(98, 0, 16)),
    (&["kernarg_segment_alignment"], bits(100, 0, 8)),
    (&["group_segment_alignment"], bits(101, 0, 8)),
    (&["private_segment_alignment"], bits(102, 0, 8)),
    (&["wavefront_size"], bits(103, 0, 8)),
    (&["call_convention"], CALL_CONVENTION),
    (&["runtime_loader_kernel_symbol"], bits(120, 0, 64)),
];

fn place_of(name: &str) -> Result<Bits, Error> {
    FIELDS.iter().find(|field| field.0.contains(&name)).map(|field| field.1).ok_or_else(|| {
        let error = Error::new(format!("`{name}` is no field of `amd_kernel_code_t`"));
        error.at(name).suggest(name, FIELDS.iter().flat_map(|field| field.0))
    })
}

fn defaults(chip: &Chip) -> [(&'static str, i64); 16] {
    let [major, minor, stepping] = chip.version();
    let has_workgroup_processors = chip.major() >= 10;
    [
        ("amd_code_version_major", 1),
        ("amd_code_version_minor", 2),
        ("amd_machine_kind", 1),
        ("amd_machine_version_major", major.into()),
        ("amd_machine_version_minor", minor.into()),
        ("amd_machine_version_stepping", stepping.into()),
        ("kernel_code_entry_byte_offset", SIZE as i64),
        ("enable_wgp_mode", (has_workgroup_processors && !chip.cu_mode).into()),
        ("enable_mem_ordered", has_workgroup_processors.into()),
        ("enable_fwd_progress", has_workgroup_processors.into()),
        ("enable_wavefront_size32", chip.wave32.into()),
        ("kernarg_segment_alignment", 4),
        ("group_segment_alignment", 4),
        ("private_segment_alignment", 4),
        ("wavefront_size", if chip.wave32 { 5 } else { 6 }),
        ("call_convention", -1),
    ]
}

pub(super) fn assemble(chip: &Chip, cx: &mut Context) -> Result<(), Error> {
    let block = cx.block(".end_amd_kernel_code_t")?;
    let mut places = Vec::new();
    let mut inputs = Vec::<(Expr, &str)>::new();
    for (name, value) in defaults(chip) {
        places.push(place_of(name)?);
        inputs.push((value.into(), name));
    }
    // The runtime no longer reads this field.
    for line in
        block.lines().map(str::trim_start).filter(|line| !line.starts_with("max_scratch_backing_memory_byte_size"))
    {
        match read_line(line, chip, cx) {
            Ok((place, value)) => {
                places.push(place);
                inputs.push((value, line));
            }
            Err(error) => cx.report(error),
        }
    }
    cx.emit_computed(SIZE, &inputs, move |values, out| {
        places.iter().zip(values).enumerate().try_for_each(|(index, (&place, &value))| {
            let signed = i32::try_from(value).ok().filter(|_| place == CALL_CONVENTION);
            place.put(out, signed.map_or(value, |signed| (signed as u32).into())).map_err(|error| (index, error))
        })
    })
}

fn read_line(line: &str, chip: &Chip, cx: &mut Context) -> Result<(Bits, Expr), Error> {
    let mut args = Arguments::new(line);
    let name = args.name()?;
    let place = place_of(name)?;
    args.expect('=')?;
    let value = cx.expression(&mut args)?;
    args.end()?;
    match (name, value.known()) {
        ("enable_wavefront_size32", Some(flag)) if (flag != 0) != chip.wave32 => {}
        ("wavefront_size", Some(log @ (5 | 6))) if (log == 5) != chip.wave32 => {}
        _ => return Ok((place, value)),
    }
    Err(Error::new("this is not the wave size that the code is being assembled for").at(line))
}
