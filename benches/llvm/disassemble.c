// Prints LLVM's nanoseconds to decode and print an instruction: disassemble TRIPLE CPU FEATURES < CODE

#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>
#include <stdio.h>
#include <time.h>

enum { PASSES = 5, WORD = 4 };

static uint8_t code[1 << 24];

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

int main(int count, char **arguments) {
    LLVMInitializeAllTargetInfos();
    LLVMInitializeAllTargetMCs();
    LLVMInitializeAllDisassemblers();
    LLVMDisasmContextRef llvm =
        count == 4 ? LLVMCreateDisasmCPUFeatures(arguments[1], arguments[2], arguments[3], NULL, 0, NULL, NULL) : NULL;
    size_t size = fread(code, 1, sizeof code, stdin);
    if (!llvm || size == 0 || size == sizeof code) {
        fputs("expected a target that LLVM knows, and less than 16 MiB of code\n", stderr);
        return 1;
    }
    double best = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        char text[256];
        size_t instructions = 0;
        double start = now();
        for (size_t at = 0; at < size; instructions++) {
            size_t length = LLVMDisasmInstruction(llvm, code + at, size - at, at, text, sizeof text);
            at += length ? length : WORD;
        }
        double each = (now() - start) / instructions;
        best = pass == 0 || each < best ? each : best;
    }
    printf("%f\n", best);
}
