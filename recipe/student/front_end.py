"""From samples to the network's input. All of it is exported inside the ONNX graph."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from ..audio import RATE

WINDOW_SAMPLES = 512
HOP_SAMPLES = 320
# Half of the spectrum is computed, and the bins that mirror it come almost free.
BINS = WINDOW_SAMPLES // 4
BANDS = 64
# Two sums in a row, the second dilated, cover 195 frames (3.9 s) for the price of 28.
INNER_FRAMES, OUTER_STEPS = 13, 15
REACH_FRAMES = INNER_FRAMES * OUTER_STEPS // 2
DIGITAL_SILENCE = 1e-14


def _fourier_kernels() -> Tensor:
    angles = 2 * np.pi * np.arange(1, BINS + 1)[:, None] * np.arange(WINDOW_SAMPLES) / WINDOW_SAMPLES
    kernels = np.concatenate([np.cos(angles), np.sin(angles)]) * np.hanning(WINDOW_SAMPLES + 1)[:-1]
    # A recorder's constant offset would otherwise leak into the lowest band.
    kernels -= kernels.mean(axis=1, keepdims=True)
    return torch.from_numpy(np.concatenate([kernels[:, 0::2], kernels[:, 1::2]])).float()[:, None]


def _mel_bank(bins: NDArray[np.int_]) -> Tensor:
    edges = np.geomspace(700 + 50, 700 + 7400, BANDS + 2) - 700
    hertz = bins * RATE / WINDOW_SAMPLES
    bank = np.stack([np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(BANDS)])
    return torch.from_numpy(np.tile(bank, 2)).float()


FOURIER_KERNELS = _fourier_kernels()
LOW_BANK = _mel_bank(np.arange(1, BINS + 1))
# The middle bin is its own mirror, and must count once.
HIGH_BANK = _mel_bank((2 * BINS - np.arange(1, BINS + 1)) * (np.arange(1, BINS + 1) < BINS))


def mel_power(samples: Tensor) -> Tensor:
    """[batch, sample] to [batch, band, frame] at 50 frames a second.

    As in an FFT's last step, the spectra of the even and of the odd samples give one bin by their sum, and its
    mirror by their difference.
    """
    phases = samples[:, : samples.shape[1] // 2 * 2].reshape(samples.shape[0], -1, 2).transpose(1, 2)
    parts = functional.conv1d(
        phases, FOURIER_KERNELS, None, HOP_SAMPLES // 2, (WINDOW_SAMPLES - HOP_SAMPLES) // 4, groups=2
    )
    even, odd = parts.split(2 * BINS, 1)
    low, high = even + odd, even - odd
    return LOW_BANK @ (low * low) + HIGH_BANK @ (high * high)


def normalised(power: Tensor) -> Tensor:
    """[batch, 2, band, frame]: each band against its own recent level, and against the level of the whole.

    Both are ratios, so gain cancels. Digital silence takes no part in the levels, and so looks like a file's edge.
    """
    total = power.mean(1, keepdim=True)
    present = (total > DIGITAL_SILENCE).float()
    logs = (power + (1e-5 * total + 1e-20)).log()
    count = _local_sum(present, 1).clamp(min=1)
    against_band = logs - _local_sum(logs * present, BANDS) / count
    against_whole = (logs - (_local_sum(total, 1) / count + 1e-20).log()).clamp(min=-14) + 4
    return torch.stack([against_band, against_whole], 1) * (present[:, None] / 3)


def _local_sum(values: Tensor, rows: int) -> Tensor:
    inner, outer = torch.ones(rows, 1, 1, INNER_FRAMES), torch.ones(rows, 1, 1, OUTER_STEPS)
    summed = functional.conv2d(values[:, :, None], inner, padding=(0, REACH_FRAMES), groups=rows)
    return functional.conv2d(summed, outer, dilation=(1, INNER_FRAMES), groups=rows).flatten(2)
