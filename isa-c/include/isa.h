// Decodes, prints, edits and assembles machine code. `isa_ids.h` names the operations and the registers.
//
// - A pointer that is passed is only borrowed for the call, unless the function frees it. A null one is refused, or
//   stands for nothing where its size is zero or the function says so.
// - Where `error` is not null, it gets null, or after a failure a message that the caller frees with `isa_error_free`.
// - A target never changes, so any number of threads can use it at once.
//
// cbindgen writes this file from the Rust source.

#ifndef ISA_H
#define ISA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The most bytes that an instruction has.
#define ISA_MAX_SIZE 32

// The most operands that an instruction has, modifiers included.
#define ISA_MAX_OPERANDS 16

// Room for the text of any instruction, and its final zero.
#define ISA_MAX_TEXT 516

// The operation of bytes that are no instruction.
#define ISA_NO_OPERATION 4294967295

// How a call ended.
typedef enum IsaStatus {
    // It succeeded.
    ISA_STATUS_OK,
    // No bytes are left to decode.
    ISA_STATUS_END,
    // The bytes are no instruction.
    ISA_STATUS_INVALID,
    // The bytes end in the middle of an instruction.
    ISA_STATUS_TRUNCATED,
    // A text, a name or a value was refused.
    ISA_STATUS_REFUSED,
    // A pointer is null, a string is not UTF-8, or a struct was not filled for this target.
    ISA_STATUS_BAD_ARGUMENT,
    // The library is at fault.
    ISA_STATUS_INTERNAL,
} IsaStatus;

// Where control goes after an instruction, and after its delay slot if it has one.
typedef enum IsaFlow {
    // To the next instruction.
    ISA_FLOW_NEXT,
    // Always elsewhere.
    ISA_FLOW_JUMP,
    // Elsewhere, or to the next instruction.
    ISA_FLOW_BRANCH,
    // Into a function, which returns to the next instruction.
    ISA_FLOW_CALL,
    // Out of the function or program.
    ISA_FLOW_RETURN,
    // Nowhere that the instruction tells.
    ISA_FLOW_STOP,
} IsaFlow;

// What an operand is, and so which part of its value counts.
typedef enum IsaKind {
    // `count` registers, of which `reg` is the first.
    ISA_KIND_REGISTER,
    // The constant `integer`. AMDGPU gives its floats this way too, as their bits.
    ISA_KIND_INTEGER,
    // The constant `real`.
    ISA_KIND_FLOAT,
    // A branch's target, in `address`.
    ISA_KIND_ADDRESS,
    // One of several names, such as a rounding mode, in `name`.
    ISA_KIND_NAME,
    // A modifier, whose `integer` is 1 if it is set and else 0.
    ISA_KIND_SWITCH,
    // Anything else, as the number `raw`. `isa_print_operand` says more.
    ISA_KIND_OTHER,
} IsaKind;

// What `isa_assemble` makes.
typedef enum IsaFormat {
    // Bare code.
    ISA_FORMAT_BINARY,
    // A relocatable ELF file.
    ISA_FORMAT_OBJECT,
    // A linked ELF file, which a runtime can load.
    ISA_FORMAT_LINKED,
} IsaFormat;

// A processor in particular modes.
typedef struct IsaTarget IsaTarget;

// Text that belongs to the library and lives as long as that is loaded. No zero ends it, so print it with `%.*s`.
typedef struct IsaName {
    // Its first byte. It is never null.
    const char *data;
    // How many bytes it has.
    int32_t size;
} IsaName;

// The value of an operand.
typedef union IsaValue {
    // An id from `isa_ids.h`. Its low 16 bits are the register's number, and the others tell its file.
    uint32_t reg;
    // A constant, or a switch.
    int64_t integer;
    // A floating-point constant.
    double real;
    // A branch's target.
    uint64_t address;
    // One of several names.
    struct IsaName name;
    // A number that only the instruction set's own definitions explain.
    uint64_t raw;
} IsaValue;

// An operand or a modifier.
typedef struct IsaOperand {
    // Its name, as `isa_encode` takes it.
    struct IsaName name;
    // Its value, without modifiers of its own such as the sign of `-v1`.
    union IsaValue value;
    // Which part of `value` counts.
    enum IsaKind kind;
    // How many registers it names.
    uint16_t count;
    // Bits in the data that it stands for, or zero if that is no register or depends on its value.
    uint16_t width;
    // Whether its old value matters.
    bool is_read;
    // Whether it gets a value.
    bool is_written;
    // Whether it is written after the other operands, as `offset:16` is.
    bool is_modifier;
} IsaOperand;

// An instruction. It owns nothing, so it can be copied and needs no freeing. Functions that take one look only at its
// `address`, `bytes` and `size`; `isa_encode` changes operands.
typedef struct IsaInstruction {
    // Where it stands.
    uint64_t address;
    // Its first `size` are the instruction's.
    uint8_t bytes[ISA_MAX_SIZE];
    // How many bytes it has.
    uint32_t size;
    // An id from `isa_ids.h`, which is the same in every form and on every processor of an instruction set.
    uint32_t operation;
    // Its mnemonic. The text may use an alias instead.
    struct IsaName mnemonic;
    // What follows the mnemonic to tell the form, such as `_e32`.
    struct IsaName suffix;
    // The `ISA_FLAG_` bits of `isa_ids.h`.
    uint64_t flags;
    // Where control goes after it.
    enum IsaFlow flow;
    // Whether it holds the address that it goes to.
    bool has_target;
    // That address, or zero.
    uint64_t target;
    // How many operands it has.
    uint32_t operand_count;
    // In the order of their declaration. Those from `operand_count` on are not written.
    struct IsaOperand operands[ISA_MAX_OPERANDS];
} IsaInstruction;

// One use of a single register.
typedef struct IsaAccess {
    // The register's name in assembly text.
    struct IsaName name;
    // Its id from `isa_ids.h`.
    uint32_t reg;
    // Whether its old value matters.
    bool is_read;
    // Whether it gets a value.
    bool is_written;
    // Whether it goes unnamed in the instruction's bits.
    bool is_implicit;
} IsaAccess;

// A new value for an operand. Its strings are the caller's.
typedef struct IsaEdit {
    // The operand's name.
    const char *operand;
    // The operand as it is written, such as `-v3` or `offset:16`, or null for `number`. Empty text leaves a modifier out.
    const char *text;
    // A constant, the value of a modifier, 0 or 1 for a switch, or the address that a branch goes to.
    int64_t number;
} IsaEdit;

// What a source has become. The caller frees its parts with `isa_assembly_free`.
typedef struct IsaAssembly {
    // The output.
    uint8_t *bytes;
    // How many bytes that has.
    size_t size;
    // The assembler's warnings as a string, or null if there are none.
    char *warnings;
} IsaAssembly;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes the target that `--mcpu`, `--mattr` and `--triple` would choose, or gives null. The caller frees it with
// `isa_target_free`.
//
// # Safety
// `processor` is a string. `modes` and `triple` are strings, or null.
struct IsaTarget *isa_target_new(const char *processor, const char *modes, const char *triple, char **error);

// Frees a target. Null is ignored.
//
// # Safety
// It comes from `isa_target_new`, and is not used again.
void isa_target_free(struct IsaTarget *target);

// Frees a message. Null is ignored.
//
// # Safety
// It comes from this library with its length unchanged, and is not used again.
void isa_error_free(char *error);

// Decodes the instruction at the start of `code`, which stands at `address`. It allocates nothing.
//
// After `ISA_STATUS_INVALID` or `ISA_STATUS_TRUNCATED`, `out` holds the bytes to skip, with `ISA_NO_OPERATION`.
//
// # Safety
// `code` has `size` bytes, and `out` has room for the struct.
enum IsaStatus isa_decode(const struct IsaTarget *target,
                          const uint8_t *code,
                          size_t size,
                          uint64_t address,
                          struct IsaInstruction *out);

// Writes an instruction's text, or a directive for bytes that are none, which is the only case that allocates.
//
// As `snprintf` does, it ends the text with a zero, and gives the length of the whole text even if that was cut.
// `ISA_MAX_TEXT` bytes always suffice. A bad argument gives empty text.
//
// # Safety
// This library has filled `instruction`. `buffer` has room for `capacity` bytes, or is null.
size_t isa_print(const struct IsaTarget *target,
                 const struct IsaInstruction *instruction,
                 char *buffer,
                 size_t capacity);

// The same for the operand at `index` in `operands`, with any modifiers of its own, as in `-|v1|`.
//
// # Safety
// As for `isa_print`.
size_t isa_print_operand(const struct IsaTarget *target,
                         const struct IsaInstruction *instruction,
                         size_t index,
                         char *buffer,
                         size_t capacity);

// Lists each use of a single register, named or not, with tuples taken apart. It allocates nothing.
//
// It writes at most `capacity` of them, and gives the count of all. A bad argument gives zero.
//
// # Safety
// This library has filled `instruction`. `out` has room for `capacity` structs, or is null.
size_t isa_registers(const struct IsaTarget *target,
                     const struct IsaInstruction *instruction,
                     struct IsaAccess *out,
                     size_t capacity);

// Reads and encodes one instruction, which stands at address 0. After a failure, `out` is unchanged.
//
// # Safety
// `text` is a string, and `out` has room for the struct.
enum IsaStatus isa_parse(const struct IsaTarget *target, const char *text, struct IsaInstruction *out, char **error);

// Encodes an instruction again with other values for some operands, and with the same reserved bits. It grows or shrinks
// if a literal comes or goes. A value that does not fit is refused, and `out` is unchanged then.
//
// # Safety
// This library has filled `instruction`, and `edits` has `count` items. `out` has room for the struct, and may be
// `instruction` itself.
enum IsaStatus isa_encode(const struct IsaTarget *target,
                          const struct IsaInstruction *instruction,
                          const struct IsaEdit *edits,
                          size_t count,
                          struct IsaInstruction *out,
                          char **error);

// Assembles a whole source, with labels, macros and directives. `format` is an `IsaFormat`. After a failure, `out` is
// empty, and the message has each error with its line.
//
// # Safety
// `source` has `size` bytes, and `out` has room for the struct.
enum IsaStatus isa_assemble(const struct IsaTarget *target,
                            const char *source,
                            size_t size,
                            uint32_t format,
                            struct IsaAssembly *out,
                            char **error);

// Frees the parts of an assembly, and leaves it empty. Null and an empty one are ignored.
//
// # Safety
// `isa_assemble` has filled it, and its fields are unchanged.
void isa_assembly_free(struct IsaAssembly *assembly);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ISA_H */
