// Times decoding to text beside Capstone, on bare little-endian MIPS32 code: `against_capstone < FILE`.

#include <capstone/capstone.h>
#include <isa.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

enum { WORDS = 1 << 20, ROUNDS = 25 };
static uint8_t code[4 * WORDS];

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

static size_t with_isa(const IsaTarget *target, const uint8_t *bytes, size_t size) {
    IsaInstruction instruction;
    char text[ISA_MAX_TEXT];
    size_t at = 0;
    for (; isa_decode(target, bytes + at, size - at, at, &instruction) == ISA_STATUS_OK; at += instruction.size) {
        isa_print(target, &instruction, text, sizeof text);
    }
    return at;
}

static size_t with_capstone(csh engine, cs_insn *instruction, const uint8_t *bytes, size_t size) {
    uint64_t address = 0;
    while (cs_disasm_iter(engine, &bytes, &size, &address, instruction)) {
    }
    return address;
}

int main(void) {
    IsaTarget *target = isa_target_new("mips32r5", NULL, NULL, NULL);
    csh engine;
    if (!target || cs_open(CS_ARCH_MIPS, CS_MODE_MIPS32, &engine) != CS_ERR_OK) {
        return 1;
    }
    cs_insn *instruction = cs_malloc(engine);

    // Both get the same words: those that both know.
    size_t size = 0;
    while (size < sizeof code && fread(code + size, 4, 1, stdin)) {
        size += with_isa(target, code + size, 4) ? with_capstone(engine, instruction, code + size, 4) : 0;
    }
    double ours = INFINITY, theirs = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = now();
        size_t ours_done = with_isa(target, code, size);
        double middle = now();
        size_t theirs_done = with_capstone(engine, instruction, code, size);
        theirs = fmin(theirs, now() - middle);
        ours = fmin(ours, middle - start);
        if (size == 0 || ours_done != size || theirs_done != size) {
            fputs("error: the input was not decoded\n", stderr);
            return 1;
        }
    }
    size_t count = size / 4;
    printf("%zu instructions: isa %.0f ns each, Capstone %d.%d %.0f ns, %.1f times isa's time\n", count, ours / count,
           CS_API_MAJOR, CS_API_MINOR, theirs / count, theirs / ours);
    cs_free(instruction, 1);
    cs_close(&engine);
    isa_target_free(target);
}
