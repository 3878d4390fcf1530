"""RAdam (Liu et al., 2020) through AdamW's fused kernel. PyTorch's own is far slower on a CPU."""

from typing import Any

import torch

# So large an epsilon drowns the variance, which leaves the plain momentum of RAdam's first steps.
_DROWNING = 1e12


class RAdam(torch.optim.AdamW):
    def step(self, closure: Any = None) -> Any:
        asked = [dict(group) for group in self.param_groups]
        step = 1 + next((int(state["step"]) for state in self.state.values() if state), 0)
        for group in self.param_groups:
            scale, group["eps"] = _rectified(step, group["betas"][1], group["eps"])
            group["lr"] *= scale
            group["weight_decay"] /= scale  # AdamW multiplies it by the rate
        try:
            return super().step(closure)
        finally:
            for group, before in zip(self.param_groups, asked, strict=True):
                group.update(before)


def _rectified(step: int, beta: float, eps: float) -> tuple[float, float]:
    """The factor on the rate, and the epsilon, with which AdamW takes RAdam's step."""
    correction = 1 - beta**step
    longest = 2 / (1 - beta) - 1
    length = longest - 2 * step * beta**step / correction
    if length <= 5:
        return _DROWNING, _DROWNING
    variance = (length - 4) * (length - 2) * longest / ((longest - 4) * (longest - 2) * length)
    return variance**0.5, eps / correction**0.5
