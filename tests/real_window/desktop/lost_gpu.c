/* Loses the graphics device on demand. Preloaded, it stands between the game and the Vulkan loader,
 * and once the file `lose-gpu` appears, it removes it and fails that device's work from then on. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>
#include <unistd.h>

enum { VK_ERROR_DEVICE_LOST = -4 };
typedef void *(*Lookup)(void *, const char *);
static Lookup instance_lookup, device_lookup;
static int (*queue_submit)(void *, unsigned, const void *, void *);
static void *lost_queue;

static int submit(void *queue, unsigned count, const void *work, void *fence) {
  if (!unlink("lose-gpu")) lost_queue = queue;
  return queue == lost_queue ? VK_ERROR_DEVICE_LOST : queue_submit(queue, count, work, fence);
}

static void *look_up_in_device(void *device, const char *name) {
  void *found = device_lookup(device, name);
  if (strcmp(name, "vkQueueSubmit")) return found;
  queue_submit = found;
  lost_queue = NULL;
  return submit;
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
