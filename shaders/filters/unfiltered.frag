// Stands in when no filter has a pass.
#include "filters/pass.glsl"

void main() {
    result = picture_here();
}
