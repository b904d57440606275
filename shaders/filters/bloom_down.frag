#include "filters/soften.glsl"

void main() {
    result = vec4((soften(0.75) * 4.0 + soften(0.25) * 3.0) / 7.0, 1.0);
}
