// One sconce's square in the flame map.
#include "lib/stage.glsl"
in vec2 corner;
out vec2 off;
uniform vec4 flame;

void main() {
    off = (corner * 2.0 - 1.0) * SCONCE_RANGE;
    gl_Position = vec4((flame.xy + off - region.xy) * region.zw * 2.0 - 1.0, 0.0, 1.0);
}
