//! The graphics adapters, in the order in which they are tried.

use std::fs;
use std::path::Path;

use bevy::render::settings::WgpuSettings;
use bevy::tasks::block_on;
use wgpu::{
    Adapter, AdapterInfo, Backend, Backends, DeviceType, Instance, InstanceDescriptor,
    PowerPreference,
};
use winit::event_loop::OwnedDisplayHandle;

/// Where Linux lists its graphics cards and their sockets.
const CARDS: &str = "/sys/class/drm";

/// The best first. OpenGL is slow to start, so it is asked only if no other card is left after `failures`.
pub fn candidates(display: &OwnedDisplayHandle, failures: usize) -> Vec<(Instance, Adapter)> {
    let settings = WgpuSettings::default();
    let list = |backends: Backends| {
        let backends = backends & settings.backends.unwrap_or(Backends::all());
        // Bevy gives wgpu no display, and OpenGL then has no window to draw in.
        let mut descriptor = InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
        (descriptor.backends, descriptor.flags) = (backends, settings.instance_flags);
        descriptor.backend_options.dx12.shader_compiler = settings.dx12_shader_compiler.clone();
        let instance = Instance::new(descriptor);
        let adapters = block_on(instance.enumerate_adapters(backends)).into_iter();
        adapters.map(move |adapter| (instance.clone(), adapter))
    };
    let mut found = Vec::from_iter(list(Backends::PRIMARY));
    if found
        .iter()
        .filter(|(_, adapter)| !is_software(&adapter.get_info()))
        .count()
        <= failures
    {
        found.extend(list(Backends::GL));
    }
    if let Ok(name) = std::env::var("WGPU_ADAPTER_NAME") {
        found.retain(|(_, adapter)| {
            adapter
                .get_info()
                .name
                .to_lowercase()
                .contains(&name.to_lowercase())
        });
    }
    let with_monitor = cards_with_a_monitor(Path::new(CARDS));
    found.sort_by_key(|(_, adapter)| {
        rank(
            &adapter.get_info(),
            &with_monitor,
            PowerPreference::from_env(),
        )
    });
    found
}

pub fn is_software(info: &AdapterInfo) -> bool {
    info.device_type == DeviceType::Cpu
}

/// The lowest is best: the card that was asked for, then one with a monitor, then the one that uses less power.
fn rank(
    info: &AdapterInfo,
    with_monitor: &[[u32; 2]],
    asked: Option<PowerPreference>,
) -> impl Ord + use<> {
    let is_discrete = info.device_type == DeviceType::DiscreteGpu;
    let is_unwanted =
        asked.is_some_and(|asked| is_discrete != (asked == PowerPreference::HighPerformance));
    let lacks_monitor = !with_monitor.contains(&[info.vendor, info.device]);
    // By backend first, so that after a failure the other card comes before the same one's other driver.
    (
        is_software(info),
        info.backend == Backend::Gl,
        info.backend as u8,
        is_unwanted,
        lacks_monitor,
        is_discrete,
    )
}

/// The vendor and the device of each. A card that has none may draw only black.
fn cards_with_a_monitor(folder: &Path) -> Vec<[u32; 2]> {
    let sockets = fs::read_dir(folder).into_iter().flatten().flatten();
    let card_of = |socket: fs::DirEntry| {
        let status = fs::read_to_string(socket.path().join("status")).ok()?;
        let name = socket
            .file_name()
            .into_string()
            .ok()
            .filter(|_| status.trim() == "connected")?;
        let card = folder.join(name.split('-').next()?).join("device");
        let id = |file| {
            u32::from_str_radix(
                fs::read_to_string(card.join(file))
                    .ok()?
                    .trim()
                    .trim_start_matches("0x"),
                16,
            )
            .ok()
        };
        Some([id("vendor")?, id("device")?])
    };
    sockets.filter_map(card_of).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(connected: &[&str], asked: Option<PowerPreference>) -> Vec<&'static str> {
        let folder = tempfile::tempdir().unwrap();
        let write = |path: String, text: &str| {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{text}\n")).unwrap();
        };
        for (card, vendor) in [("card0", "0x8086"), ("card1", "0x10de")] {
            write(format!("{card}/device/vendor"), vendor);
            write(format!("{card}/device/device"), "0x00a1");
            write(
                format!("{card}-HDMI-A-1/status"),
                if connected.contains(&card) {
                    "connected"
                } else {
                    "disconnected"
                },
            );
        }
        let mut adapters = [
            ("software", 0, DeviceType::Cpu, Backend::Vulkan),
            ("opengl", 0x8086, DeviceType::IntegratedGpu, Backend::Gl),
            ("discrete", 0x10de, DeviceType::DiscreteGpu, Backend::Vulkan),
            (
                "integrated",
                0x8086,
                DeviceType::IntegratedGpu,
                Backend::Vulkan,
            ),
        ];
        adapters.sort_by_key(|&(_, vendor, device_type, backend)| {
            let info = AdapterInfo {
                vendor,
                device: 0xa1,
                device_type,
                backend,
                name: String::new(),
                device_pci_bus_id: String::new(),
                driver: String::new(),
                driver_info: String::new(),
                subgroup_min_size: 0,
                subgroup_max_size: 0,
                transient_saves_memory: false,
            };
            rank(&info, &cards_with_a_monitor(folder.path()), asked)
        });
        adapters.map(|adapter| adapter.0).to_vec()
    }

    #[test]
    fn the_card_with_the_monitor_comes_first_and_software_last() {
        let usual = ["integrated", "discrete", "opengl", "software"];
        let swapped = ["discrete", "integrated", "opengl", "software"];
        assert_eq!(order(&[], None), usual);
        assert_eq!(order(&["card0", "card1"], None), usual);
        assert_eq!(order(&["card1"], None), swapped);
        assert_eq!(
            order(&["card0"], Some(PowerPreference::HighPerformance)),
            swapped
        );
    }
}
