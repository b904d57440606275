// Follows simplepbr's fragment shader, whose `main` is `shade` here. This hands it our lights, already shadowed.
#define RELAYED
#include "lib/light.glsl"
#include "lib/hole.glsl"
in vec3 point;
in vec3 smooth_normal;
uniform float cutoff;

void shine(int slot, Ray ray, float clear) {
    lights[slot].position = vec4(ray.toward, 0.0);
    lights[slot].diffuse = vec4(ray.colour * clear * PI, 1.0);
    lights[slot].attenuation = vec3(1.0, 0.0, 0.0);
    lights[slot].spotDirection = vec3(0.0, 0.0, 1.0);
    lights[slot].spotCosCutoff = -1.0;
}

mat3 surface_frame(vec3 normal) {
#ifdef USE_NORMAL_MAP
    // Blender exports no tangents unless asked, so they come from how the texture lies on the screen.
    vec3 across = cross(dFdy(point), normal), up = cross(normal, dFdx(point));
    vec3 u = across * dFdx(v_texcoord.x) + up * dFdy(v_texcoord.x);
    vec3 v = across * dFdx(v_texcoord.y) + up * dFdy(v_texcoord.y);
    float scale = inversesqrt(max(max(dot(u, u), dot(v, v)), 1e-20));
    return mat3(u * scale, v * scale, normal);
#else
    return mat3(vec3(0.0), vec3(0.0), normal);
#endif
}

void main() {
    vec3 normal = normalize(gl_FrontFacing ? smooth_normal : -smooth_normal), lifted = point + normal * 0.06;
    v_view_position = point - eye.xyz;
    v_view_tbn = surface_frame(normal);

    Ray held = torch_ray(point), sconces = sconce_ray(lifted);
    float in_torch = torch_tap(lifted - torch_map_origin.xyz);
    shine(0, held, in_torch);
    shine(1, sconces, 1.0);
#if MAX_LIGHTS > 2
    shine(2, Ray(TO_MOON, MOON), through_roof(point) * moon_tap(lifted, vec2(0.0)));
#endif
    // The lit floor throws some fire back, which is all that a top face above a flame gets.
    vec3 bounce = held.colour * (0.04 + 0.1 * in_torch) + sconces.colour * 0.12;
    sky.ambient = vec4(night(point) * (1.3 + 0.4 * normal.z) + bounce, 1.0);
    shade();

    vec3 emission = p3d_Material.emission.rgb * map_Emission(v_texcoord).rgb;
    vec3 body = lit(o_color.rgb / (1.0 + peak(o_color.rgb) * 0.8), vec3(1.0));
    if (o_color.a < cutoff || in_hole(point, 0.5 * step(1.15, point.z))) discard;
    o_color.rgb = at_most(body + emission, 2.3);
}
