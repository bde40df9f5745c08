"""Tournament poker: what chips are worth, and what that does to a river and to a short stack."""

from .chip_model import icm
from .icm_river import NutsOrAir, nuts_or_air
from .stopping import LastStand, last_stand

__all__ = ["LastStand", "NutsOrAir", "icm", "last_stand", "nuts_or_air"]
