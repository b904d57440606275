in vec2 uv;
out vec4 result;
uniform sampler2D scene;
uniform vec2 texel;

void main() {
    // Each tap blends four pixels of the scene, so that thin lines and sparks are not missed.
    vec2 d = texel * 0.25;
    vec3 a = texture(scene, uv - d).rgb, b = texture(scene, uv + vec2(d.x, -d.y)).rgb;
    vec3 c = texture(scene, uv + d).rgb, e = texture(scene, uv - vec2(d.x, -d.y)).rgb;
    vec3 peak = max(max(a, b), max(c, e));
    result = vec4((a + b + c + e) * 0.25, max(peak.r, max(peak.g, peak.b)));
}
