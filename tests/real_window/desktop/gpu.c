/* Preloaded, it stands between the game and the Vulkan loader. Files in the working folder steer it.
 * - Once `lose-gpu` appears, it removes it and fails that device's work from then on.
 * - While `no-monitor` exists, no window can be shown, as on a card that the monitor is not on.
 * - If `frames` exists, each frame adds a line to it: the time, the frame's draw calls, and the
 *   processor time that the game's thread has had outside the driver's slow calls. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { VK_ERROR_INITIALIZATION_FAILED = -3, VK_ERROR_DEVICE_LOST = -4 };
typedef void *(*Lookup)(void *, const char *);
static Lookup instance_lookup, device_lookup;
static int (*queue_submit)(void *, unsigned, const void *, void *);
static int (*queue_present)(void *, const void *);
static void (*draw)(void *, uint32_t, uint32_t, uint32_t, uint32_t);
static void (*draw_indexed)(void *, uint32_t, uint32_t, uint32_t, int32_t, uint32_t);
static void *lost_queue;
static unsigned draws;
static double in_driver;

static double seconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

static int submit(void *queue, unsigned count, const void *work, void *fence) {
  if (!unlink("lose-gpu")) lost_queue = queue;
  in_driver -= seconds(CLOCK_THREAD_CPUTIME_ID);
  int result = queue == lost_queue ? VK_ERROR_DEVICE_LOST : queue_submit(queue, count, work, fence);
  in_driver += seconds(CLOCK_THREAD_CPUTIME_ID);
  return result;
}

static int present(void *queue, const void *info) {
  double before = seconds(CLOCK_THREAD_CPUTIME_ID);
  int result = queue_present(queue, info);
  int log = open("frames", O_WRONLY | O_APPEND);
  if (log >= 0) {
    dprintf(log, "%.6f %u %.6f\n", seconds(CLOCK_REALTIME), draws, before - in_driver);
    close(log);
  }
  draws = 0;
  in_driver += seconds(CLOCK_THREAD_CPUTIME_ID) - before;
  return result;
}

static void count_draw(void *commands, uint32_t vertices, uint32_t instances, uint32_t vertex, uint32_t instance) {
  draws++;
  draw(commands, vertices, instances, vertex, instance);
}

static void count_draw_indexed(void *commands, uint32_t indices, uint32_t instances, uint32_t index, int32_t vertex,
                               uint32_t instance) {
  draws++;
  draw_indexed(commands, indices, instances, index, vertex, instance);
}

static int refuse_swapchain(void) { return VK_ERROR_INITIALIZATION_FAILED; }

static void *look_up_in_device(void *device, const char *name) {
  void *found = device_lookup(device, name);
  if (!strcmp(name, "vkQueueSubmit")) return queue_submit = found, lost_queue = NULL, (void *)submit;
  if (!strcmp(name, "vkQueuePresentKHR")) return queue_present = found, (void *)present;
  if (!strcmp(name, "vkCmdDraw")) return draw = found, (void *)count_draw;
  if (!strcmp(name, "vkCmdDrawIndexed")) return draw_indexed = found, (void *)count_draw_indexed;
  if (!strcmp(name, "vkCreateSwapchainKHR") && !access("no-monitor", F_OK)) return refuse_swapchain;
  return found;
}

static void *look_up_in_instance(void *instance, const char *name) {
  void *found = instance_lookup(instance, name);
  if (strcmp(name, "vkGetDeviceProcAddr")) return found;
  device_lookup = found;
  return look_up_in_device;
}

void *dlsym(void *library, const char *name) {
  Lookup real = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
  void *found = real(library, name);
  Dl_info origin;
  if (strcmp(name, "vkGetInstanceProcAddr") || !dladdr(found, &origin) || !strstr(origin.dli_fname, "libvulkan.so")) return found;
  instance_lookup = found;
  return look_up_in_instance;
}
