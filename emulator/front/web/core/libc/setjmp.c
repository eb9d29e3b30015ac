/* What LLVM's -wasm-enable-sjlj calls.  A longjmp throws an exception, and each function that has
 * called setjmp catches it and asks whether the buffer is one of its own. */
#ifdef __wasm__
#include <stdint.h>

enum { LONGJMP_TAG = 1 };

typedef struct {
    void *invocation; /* of the function that called setjmp */
    uint32_t label;   /* which of its calls that was */
    struct {
        void *buffer;
        int value;
    } thrown;
} JumpBuffer;

void __wasm_setjmp(JumpBuffer *buffer, uint32_t label, void *invocation);
uint32_t __wasm_setjmp_test(const JumpBuffer *buffer, const void *invocation);
void __wasm_longjmp(JumpBuffer *buffer, int value);

void __wasm_setjmp(JumpBuffer *buffer, uint32_t label, void *invocation) {
    buffer->invocation = invocation;
    buffer->label = label;
}

uint32_t __wasm_setjmp_test(const JumpBuffer *buffer, const void *invocation) {
    return buffer->invocation == invocation ? buffer->label : 0;
}

void __wasm_longjmp(JumpBuffer *buffer, int value) {
    buffer->thrown.buffer = buffer;
    buffer->thrown.value = value == 0 ? 1 : value;
    __builtin_wasm_throw(LONGJMP_TAG, &buffer->thrown);
}
#endif
