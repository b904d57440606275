#define RELAYED
#include "lib/stone.glsl"
#include "lib/hole.glsl"
in vec3 point;

void main() {
    result = stone();
    if (in_hole(point, relayed_hole.w)) discard;
}
