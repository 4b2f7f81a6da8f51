"""The Assist tools that a rule may use. What any other tool touches can't be known."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class DeviceTool:
    """What a tool works on, and the native action that does the same."""

    action: str | None
    domains: tuple[str, ...] = ()
    """None given means any domain."""
    renames: Mapping[str, str] = field(default_factory=dict)
    """The action's names for the tool's arguments, where they differ."""
    fixed: Mapping[str, object] = field(default_factory=dict)


def _tool(
    action: str, renames: Mapping[str, str] | None = None, **fixed: object
) -> DeviceTool:
    return DeviceTool(action, (action.partition(".")[0],), renames or {}, fixed)


DEVICE_TOOLS: Mapping[str, DeviceTool] = {
    "HassTurnOn": DeviceTool("turn_on"),
    "HassTurnOff": DeviceTool("turn_off"),
    "HassSetPosition": DeviceTool("cover.set_cover_position", ("cover", "valve")),
    "HassStopMoving": DeviceTool("cover.stop_cover", ("cover", "valve")),
    "HassLightSet": _tool(
        "light.turn_on",
        {
            "brightness": "brightness_pct",
            "color": "color_name",
            "temperature": "color_temp_kelvin",
        },
    ),
    "HassClimateSetTemperature": _tool("climate.set_temperature"),
    "HassClimateSetFanMode": _tool("climate.set_fan_mode"),
    "HassFanSetSpeed": _tool("fan.turn_on"),
    "HassHumidifierSetpoint": _tool("humidifier.set_humidity"),
    "HassHumidifierMode": _tool("humidifier.set_mode"),
    "HassMediaPause": _tool("media_player.media_pause"),
    "HassMediaUnpause": _tool("media_player.media_play"),
    "HassMediaNext": _tool("media_player.media_next_track"),
    "HassMediaPrevious": _tool("media_player.media_previous_track"),
    "HassMediaPlayerMute": _tool("media_player.volume_mute", is_volume_muted=True),
    "HassMediaPlayerUnmute": _tool("media_player.volume_mute", is_volume_muted=False),
    "HassSetVolume": _tool("media_player.volume_set"),
    "HassSetVolumeRelative": DeviceTool(None, ("media_player",)),
    "HassMediaSearchAndPlay": DeviceTool(None, ("media_player",)),
    "HassVacuumStart": _tool("vacuum.start"),
    "HassVacuumReturnToBase": _tool("vacuum.return_to_base"),
    "HassVacuumCleanArea": DeviceTool(None, ("vacuum",)),
    "HassLawnMowerStartMowing": _tool("lawn_mower.start_mowing"),
    "HassLawnMowerDock": _tool("lawn_mower.dock"),
}
