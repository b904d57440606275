// A sprite is a grid of quads, lit at their corners.
#include "lib/light.glsl"
#include "lib/sprite.glsl"
in vec4 p3d_Vertex;
out vec2 texels;
out vec3 light;

// A figure is round, so light from behind still shows at its sides.
vec3 wrap(Ray ray) { return ray.colour * (0.55 - 0.35 * ray.toward.y); }

void main() {
    vec2 place = mix(filled.xy, filled.zw, p3d_Vertex.xy), reach = reach_of(place);
    texels = cell.xy + place * cell.zw;

    // Shadows are looked up just in front of the sprite's own cut-out, so that it never shades itself.
    const vec3 LIFT = vec3(0.0, 0.0, 0.08);
    vec3 point = feet.xyz + vec3(reach.x, 0.0, reach.y);
    vec2 to_torch = torch.xy - feet.xy;
    vec3 in_torch = facing(to_torch, place, 0.12) + LIFT;
    float clear = torch_shadow(in_torch, vec3(normalize(to_torch + 1e-5), 0.0));
    clear = mix(1.0, clear, smoothstep(0.5, 0.7, length(to_torch)));
    light = wrap(torch_ray(point - vec3(0.0, 0.45, 0.0))) * clear + wrap(sconce_ray(point));
    float open = through_roof(vec3(point.xy, point.z * 0.3));
    light += MOON * 0.6 * open * moon_shadow(facing(-MOON_SLANT, vec2(0.5, place.y), 0.12) + LIFT);
    light += night(point) * 1.5;
    // Paler and gentler than the light on stone, so that a figure keeps its own colours.
    light = mix(light, vec3(dot(light, vec3(0.4, 0.45, 0.15))), 0.4);
    light /= 1.0 + peak(light) / 1.25;

    // Drawn square to the camera, but as deep as if it stood upright, so that it never leans into a wall.
    vec3 shown = feet.xyz + SCREEN_RIGHT * reach.x + SCREEN_UP * reach.y, sight = shown - eye.xyz;
    vec4 upright = on_screen(eye.xyz + sight * (feet.y - 0.05 - eye.y) / sight.y);
    gl_Position = on_screen(shown);
    gl_Position.z = upright.z / upright.w * gl_Position.w;
}
