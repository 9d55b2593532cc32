// Stands in for libGL.so and passes every call on. After each frame it appends a line to the file that GL_PROBE_LOG
// names: the monotonic clock and the process's CPU time in nanoseconds, and the frame's draw calls.
// What it doesn't define is found in libGLX, which it is linked with.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *GetProcAddress(const char *name);
typedef void DrawElements(unsigned mode, int count, unsigned type, const void *indices, int instances);
typedef void SwapBuffers(void *display, unsigned long window);

static int draw_calls;

static void *real_function(const char *name) {
    void *library = dlopen("libGLX.so.0", RTLD_LAZY);
    GetProcAddress *get_address = dlsym(library, "glXGetProcAddress");
    return get_address(name);
}

static long long nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

// The only draw call that miniquad makes.
static void count_and_draw(unsigned mode, int count, unsigned type, const void *indices, int instances) {
    draw_calls++;
    DrawElements *draw = real_function("glDrawElementsInstanced");
    draw(mode, count, type, indices, instances);
}

void *glXGetProcAddress(const char *name) {
    if (strcmp(name, "glDrawElementsInstanced") == 0) {
        return count_and_draw;
    }
    return real_function(name);
}

void glXSwapBuffers(void *display, unsigned long window) {
    static int file = -1;
    if (file < 0) {
        file = open(getenv("GL_PROBE_LOG"), O_WRONLY | O_APPEND);
    }
    SwapBuffers *swap = real_function("glXSwapBuffers");
    swap(display, window);
    dprintf(file, "%lld %lld %d\n", nanoseconds(CLOCK_MONOTONIC), nanoseconds(CLOCK_PROCESS_CPUTIME_ID), draw_calls);
    draw_calls = 0;
}
