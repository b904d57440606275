// What changes from frame to frame. A fragment shader that defines RELAYED gets these from its vertex shader, which
// calls `relay`: llvmpipe reads a uniform again for every pixel, but a flat input once for many.
#ifdef RELAYED
flat in vec4 relayed[9];
#define clock relayed[0]
#define eye relayed[1]
#define focus relayed[2]
#define moon relayed[3]
#define gloom relayed[4]
#define region relayed[5]
#define torch relayed[6]
#define torch_fire relayed[7]
#define torch_map_origin relayed[8]
#else
uniform vec4 clock;       // x: seconds; y: the share of particles to draw
uniform vec4 eye;         // the camera
uniform vec4 focus;       // the player's feet
uniform vec4 moon;        // this floor's colours, in linear light
uniform vec4 gloom;
uniform vec4 region;      // the corner and 1 / size of the ground that the moon and flame maps cover
uniform vec4 torch;       // where it is, and its reach
uniform vec4 torch_fire;  // x: power; y: pulse
uniform vec4 torch_map_origin;  // where the torch was when its shadows were last drawn
#endif
