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

static int draws;

static void *look_up(const char *name) {
    void *(*get)(const char *) = dlsym(dlopen("libGLX.so.0", RTLD_LAZY), "glXGetProcAddress");
    return get(name);
}

static long long nanoseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * 1000000000LL + time.tv_nsec;
}

// The only draw call that miniquad makes.
static void draw(unsigned mode, int count, unsigned type, const void *indices, int instances) {
    draws++;
    ((typeof(&draw))look_up("glDrawElementsInstanced"))(mode, count, type, indices, instances);
}

void *glXGetProcAddress(const char *name) {
    return strcmp(name, "glDrawElementsInstanced") == 0 ? (void *)draw : look_up(name);
}

void glXSwapBuffers(void *display, unsigned long window) {
    static int file = -1;
    if (file < 0) file = open(getenv("GL_PROBE_LOG"), O_WRONLY | O_APPEND);
    ((typeof(&glXSwapBuffers))look_up("glXSwapBuffers"))(display, window);
    dprintf(file, "%lld %lld %d\n", nanoseconds(CLOCK_MONOTONIC), nanoseconds(CLOCK_PROCESS_CPUTIME_ID), draws);
    draws = 0;
}
