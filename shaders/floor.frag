#include "lib/stone.glsl"

void main() {
    result = stone();
}
