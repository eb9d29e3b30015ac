/* WASI's C library has no setjmp.  LLVM turns calls of these into WebAssembly's exceptions, with
 * the help of the three functions in setjmp.c. */
#ifndef WEB_LIBC_SETJMP_H
#define WEB_LIBC_SETJMP_H

typedef void *jmp_buf[4];

int setjmp(jmp_buf buffer) __attribute__((returns_twice));
_Noreturn void longjmp(jmp_buf buffer, int value);

#endif
