#include <stdio.h>

#include "sprite_place.h"
#include "sprite_shade.h"

int main(void) {
  printf("%.4s: %zu and %zu bytes\n", (const char *)g_sprite_place, sizeof g_sprite_place, sizeof g_sprite_shade);
  return 0;
}
