#include "filters/soften.glsl"

void main() {
    result = vec4(mix(texture(under, uv).rgb, soften(1.0), spread), 1.0);
}
