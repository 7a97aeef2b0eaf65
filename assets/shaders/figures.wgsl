// An entry point for each figure, since a software renderer would run every branch of a shared one.

#import inarow::art::{Fragment, spot_of}
#import inarow::{boards, marks, pieces}

#ifdef ON_MESH
#import inarow::art::place_corner

@vertex
fn vertex(@builtin(instance_index) index: u32, @location(0) corner: vec3<f32>) -> Fragment {
    return place_corner(index, corner.xy);
}
#endif

@fragment fn table(at: Fragment) -> @location(0) vec4<f32> { return boards::table(spot_of(at)); }
@fragment fn core() -> @location(0) vec4<f32> { return vec4(0.0, 0.0, 0.0, 1.0); }
@fragment fn tray(at: Fragment) -> @location(0) vec4<f32> { return boards::tray(spot_of(at)); }
@fragment fn tile(at: Fragment) -> @location(0) vec4<f32> { return boards::tile(spot_of(at)); }
@fragment fn lined_tile(at: Fragment) -> @location(0) vec4<f32> { return boards::lined_tile(spot_of(at)); }
@fragment fn rack(at: Fragment) -> @location(0) vec4<f32> { return boards::rack(spot_of(at)); }
@fragment fn chalkboard(at: Fragment) -> @location(0) vec4<f32> { return boards::chalkboard(spot_of(at)); }
@fragment fn tile_shadow(at: Fragment) -> @location(0) vec4<f32> { return boards::tile_shadow(spot_of(at)); }
@fragment fn bowl(at: Fragment) -> @location(0) vec4<f32> { return boards::bowl(spot_of(at)); }
@fragment fn plain(at: Fragment) -> @location(0) vec4<f32> { return boards::plain(spot_of(at)); }

@fragment fn marble(at: Fragment) -> @location(0) vec4<f32> { return pieces::marble(spot_of(at)); }
@fragment fn disc(at: Fragment) -> @location(0) vec4<f32> { return pieces::disc(spot_of(at)); }
@fragment fn counter(at: Fragment) -> @location(0) vec4<f32> { return pieces::counter(spot_of(at)); }
@fragment fn stone(at: Fragment) -> @location(0) vec4<f32> { return pieces::stone(spot_of(at)); }
@fragment fn neutral_stone(at: Fragment) -> @location(0) vec4<f32> { return pieces::neutral_stone(spot_of(at)); }
@fragment fn chalk(at: Fragment) -> @location(0) vec4<f32> { return pieces::chalk(spot_of(at)); }
@fragment fn chalk_stick(at: Fragment) -> @location(0) vec4<f32> { return pieces::chalk_stick(spot_of(at)); }
@fragment fn plain_piece(at: Fragment) -> @location(0) vec4<f32> { return pieces::plain_piece(spot_of(at)); }

@fragment fn outline(at: Fragment) -> @location(0) vec4<f32> { return marks::outline(spot_of(at)); }
@fragment fn arrow(at: Fragment) -> @location(0) vec4<f32> { return marks::arrow(spot_of(at)); }
@fragment fn beam(at: Fragment) -> @location(0) vec4<f32> { return marks::beam(spot_of(at)); }
@fragment fn spark(at: Fragment) -> @location(0) vec4<f32> { return marks::spark(spot_of(at)); }
@fragment fn dusk(at: Fragment) -> @location(0) vec4<f32> { return marks::dusk(spot_of(at)); }
@fragment fn oval(at: Fragment) -> @location(0) vec4<f32> { return marks::oval(spot_of(at)); }
@fragment fn spike(at: Fragment) -> @location(0) vec4<f32> { return marks::spike(spot_of(at)); }
@fragment fn block(at: Fragment) -> @location(0) vec4<f32> { return marks::block(spot_of(at)); }
@fragment fn arc(at: Fragment) -> @location(0) vec4<f32> { return marks::arc(spot_of(at)); }
@fragment fn medal(at: Fragment) -> @location(0) vec4<f32> { return marks::medal(spot_of(at)); }
@fragment fn rays(at: Fragment) -> @location(0) vec4<f32> { return marks::rays(spot_of(at)); }
