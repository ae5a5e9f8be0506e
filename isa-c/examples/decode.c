// Lists bare machine code, with the registers that each instruction writes and where it may go: `decode CPU FILE`.

#include <inttypes.h>
#include <isa.h>
#include <stdio.h>
#include <string.h>

static void show(const IsaTarget *target, const IsaInstruction *instruction) {
    char text[ISA_MAX_TEXT];
    isa_print(target, instruction, text, sizeof text);
    printf("%6" PRIx64 "  %-44s", instruction->address, text);

    enum { ROOM = 256 };
    IsaAccess accesses[ROOM];
    size_t count = isa_registers(target, instruction, accesses, ROOM);
    for (size_t i = 0; i < count && i < ROOM; i++) {
        if (accesses[i].is_written) {
            printf(" %.*s", accesses[i].name.size, accesses[i].name.data);
        }
    }
    if (instruction->has_target) {
        printf(" -> %" PRIx64, instruction->target);
    }
    putchar('\n');
}

// Keeps the buffer full, so that only the end of the file can cut an instruction short.
static void list(const IsaTarget *target, FILE *file) {
    uint8_t code[ISA_MAX_SIZE];
    size_t size = 0;
    IsaInstruction instruction;
    for (uint64_t address = 0;; address += instruction.size) {
        size += fread(code + size, 1, sizeof code - size, file);
        if (isa_decode(target, code, size, address, &instruction) == ISA_STATUS_END) {
            return;
        }
        show(target, &instruction);
        size -= instruction.size;
        memmove(code, code + instruction.size, size);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: %s CPU FILE\n", argv[0]);
        return 2;
    }
    char *error;
    IsaTarget *target = isa_target_new(argv[1], NULL, NULL, &error);
    if (!target) {
        fprintf(stderr, "error: %s\n", error);
        isa_error_free(error);
        return 1;
    }
    FILE *file = fopen(argv[2], "rb");
    if (file) {
        list(target, file);
    }
    bool has_failed = !file || ferror(file);
    if (has_failed) {
        perror(argv[2]);
    }
    if (file) {
        fclose(file);
    }
    isa_target_free(target);
    return has_failed;
}
