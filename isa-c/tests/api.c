// Tests each function through the headers. It is built with AddressSanitizer, as C and as C++.

#undef NDEBUG
#include <assert.h>
#include <isa.h>
#include <isa_ids.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
extern "C"
#endif
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void *, size_t), void (*)(const volatile void *));

static IsaTarget *gpu, *mips;
static volatile size_t allocations;

static void on_malloc(const volatile void *, size_t) { allocations = allocations + 1; }
static void on_free(const volatile void *) {}

static bool is(IsaName name, const char *text) {
    return (size_t)name.size == strlen(text) && memcmp(name.data, text, name.size) == 0;
}

static bool prints(const IsaTarget *target, const IsaInstruction *instruction, const char *wanted) {
    char text[ISA_MAX_TEXT];
    return isa_print(target, instruction, text, sizeof text) == strlen(wanted) && strcmp(text, wanted) == 0;
}

static bool says(char *error, const char *part) {
    bool has_it = error && strstr(error, part);
    isa_error_free(error);
    return has_it;
}

static void decoding_fills_the_struct(void) {
    const uint8_t code[] = {0x01, 0x85, 0x00, 0x80, 0xfe, 0xff, 0xa1, 0xbf, 0xff, 0xff, 0xff, 0xff, 0x01};
    IsaInstruction it;
    assert(isa_decode(gpu, code, sizeof code, 0x100, &it) == ISA_STATUS_OK);
    assert(it.operation == ISA_AMDGPU_OP_S_ADD_U32 && it.size == 4 && is(it.mnemonic, "s_add_u32"));
    assert(it.operand_count == 3 && (it.flags & ISA_FLAG_COMMUTABLE) && prints(gpu, &it, "s_add_u32 s0, s1, 5"));
    assert(it.operands[0].kind == ISA_KIND_REGISTER && it.operands[0].value.reg == ISA_AMDGPU_REG_S0);
    assert(it.operands[0].is_written && !it.operands[0].is_read && is(it.operands[2].name, "src1"));
    assert(it.operands[2].kind == ISA_KIND_INTEGER && it.operands[2].value.integer == 5);

    IsaAccess accesses[3];
    assert(isa_registers(gpu, &it, accesses + 2, 1) == 3 && isa_registers(gpu, &it, accesses, 3) == 3);
    assert(accesses[2].reg == ISA_AMDGPU_REG_SCC && accesses[2].is_implicit && is(accesses[2].name, "scc"));

    char small[4];
    assert(isa_print(gpu, &it, small, sizeof small) == 19 && strcmp(small, "s_a") == 0);
    assert(isa_print_operand(gpu, &it, 1, small, sizeof small) == 2 && strcmp(small, "s1") == 0);

    assert(isa_decode(gpu, code + 4, 9, 0x104, &it) == ISA_STATUS_OK);
    assert(it.flow == ISA_FLOW_BRANCH && it.has_target && it.target == 0x100 && it.operands[0].value.address == 0x100);
    assert(isa_decode(gpu, code + 8, 5, 0, &it) == ISA_STATUS_INVALID && it.operation == ISA_NO_OPERATION);
    assert(prints(gpu, &it, ".long 0xffffffff"));
    assert(isa_decode(gpu, code + 12, 1, 0, &it) == ISA_STATUS_TRUNCATED && it.size == 1);
    assert(isa_decode(gpu, NULL, 0, 0, &it) == ISA_STATUS_END);
}

static void any_blob_decodes_with_no_allocation(const IsaTarget *target) {
    static uint8_t blob[40001];
    uint32_t seed = 1;
    for (size_t i = 0; i < sizeof blob; i++) {
        blob[i] = (seed = seed * 1664525 + 1013904223) >> 24;
    }
    size_t before = allocations, at = 0;
    IsaInstruction it;
    for (IsaStatus status; (status = isa_decode(target, blob + at, sizeof blob - at, at, &it)) != ISA_STATUS_END;) {
        assert(it.size > 0 && memcmp(it.bytes, blob + at, it.size) == 0);
        if (status == ISA_STATUS_OK) {
            assert(isa_print(target, &it, NULL, 0) > 0);
            isa_registers(target, &it, NULL, 0);
        }
        at += it.size;
    }
    assert(at == sizeof blob && allocations == before);
}

static void operands_are_replaced_or_refused(void) {
    IsaInstruction it;
    char *error;
    assert(isa_parse(mips, "addiu $2, $3, 4", &it, &error) == ISA_STATUS_OK && !error);
    assert(it.operation == ISA_MIPS_OP_ADDIU && it.operands[0].value.reg == ISA_MIPS_REG_GPR_2);
    IsaEdit edits[] = {{"rs", "$sp", 0}, {"imm", NULL, -8}};
    assert(isa_encode(mips, &it, edits, 2, &it, NULL) == ISA_STATUS_OK && memcmp(it.bytes, "\xf8\xff\xa2\x27", 4) == 0);
    edits[1].number = 1 << 16;
    assert(isa_encode(mips, &it, edits, 2, &it, &error) == ISA_STATUS_REFUSED && says(error, "imm"));
    assert(prints(mips, &it, "addiu $2, $sp, -8"));
}

static void sources_assemble(void) {
    const char source[] = "top: s_branch top\n.warning \"careful\"";
    IsaAssembly assembly;
    char *error;
    assert(isa_assemble(gpu, source, strlen(source), ISA_FORMAT_BINARY, &assembly, NULL) == ISA_STATUS_OK);
    assert(assembly.size == 4 && memcmp(assembly.bytes, "\xff\xff\xa0\xbf", 4) == 0 && strstr(assembly.warnings, "careful"));
    isa_assembly_free(&assembly);
    assert(isa_assemble(gpu, NULL, 0, ISA_FORMAT_OBJECT, &assembly, NULL) == ISA_STATUS_OK && !assembly.warnings);
    assert(memcmp(assembly.bytes, "\177ELF", 4) == 0);
    isa_assembly_free(&assembly);
    assert(isa_assemble(gpu, "s_ad_u32", 8, ISA_FORMAT_BINARY, &assembly, &error) == ISA_STATUS_REFUSED);
    assert(says(error, "s_add_u32") && !assembly.bytes);
    isa_assembly_free(&assembly);
}

static void bad_arguments_are_refused(void) {
    IsaInstruction it;
    IsaAssembly assembly;
    char *error;
    assert(!isa_target_new("gfx1", NULL, NULL, &error) && says(error, "unknown processor"));
    assert(!isa_target_new(NULL, NULL, NULL, &error) && says(error, "`processor` is null"));
    assert(isa_decode(NULL, NULL, 0, 0, &it) == ISA_STATUS_BAD_ARGUMENT);
    assert(isa_decode(gpu, NULL, 4, 0, &it) == ISA_STATUS_BAD_ARGUMENT);
    assert(isa_parse(gpu, "s_nop 0", NULL, NULL) == ISA_STATUS_BAD_ARGUMENT);
    assert(isa_parse(gpu, "\xff", &it, &error) == ISA_STATUS_BAD_ARGUMENT && says(error, "UTF-8"));
    assert(isa_assemble(gpu, "", 0, 9, &assembly, NULL) == ISA_STATUS_BAD_ARGUMENT);
    assert(isa_parse(gpu, "s_nop 0", &it, NULL) == ISA_STATUS_OK);
    it.size = 1000;
    assert(prints(gpu, &it, "") && isa_encode(gpu, &it, NULL, 0, &it, NULL) == ISA_STATUS_BAD_ARGUMENT);
}

int main(void) {
    assert(__sanitizer_install_malloc_and_free_hooks(on_malloc, on_free));
    gpu = isa_target_new("gfx1100", NULL, NULL, NULL);
    mips = isa_target_new("mips32r5", "", NULL, NULL);
    assert(gpu && mips && allocations > 0);
    any_blob_decodes_with_no_allocation(gpu);
    any_blob_decodes_with_no_allocation(mips);
    decoding_fills_the_struct();
    operands_are_replaced_or_refused();
    sources_assemble();
    bad_arguments_are_refused();
    isa_target_free(gpu);
    isa_target_free(mips);
    puts("the C interface holds");
}
