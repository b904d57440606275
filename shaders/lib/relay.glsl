// The vertex shader's side of RELAYED in lib/inputs.glsl. The linker drops those that are not read.
#include "lib/inputs.glsl"
uniform vec4 hole;
flat out vec4 relayed[9];
flat out vec4 relayed_hole;

void relay() {
    relayed = vec4[](clock, eye, focus, moon, gloom, region, torch, torch_fire, torch_map_origin);
    relayed_hole = hole;
}
