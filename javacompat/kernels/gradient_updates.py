"""The update rules that follow the gradient, with momentum or with a rate for each weight.

Sums and products are grouped so that they round as TensorFlow's do, which shows in the 16-bit types.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from javacompat.kernels._updates import Sparse, update_rule
from javacompat.spec.attrs import Array

_Values: TypeAlias = tuple[Array, ...]
_Average: TypeAlias = Callable[[Array, Array, Array], Array]
_ATOMIC = Sparse(atomic=True, empty_rows=True)


def _approach(average: Array, target: Array, decay: Array) -> Array:
    """Moves a moving average on, in place."""
    step = target - average
    step *= 1 - decay
    average += step
    return average


def _blend(average: Array, target: Array, decay: Array) -> Array:
    """`_approach` with another rounding."""
    blended: Array = average * decay + target * (1 - decay)
    return blended


def _larger(first: Array, second: Array) -> Array:
    """The first, if either is NaN."""
    return np.where(first < second, second, first)


@update_rule("GradientDescent")
def gradient_descent(var: Array, lr: Array, grad: Array) -> _Values:
    var -= grad * lr
    return (var,)


@update_rule("Momentum", sparse=Sparse(empty_rows=True))
def momentum(
    var: Array, velocity: Array, lr: Array, grad: Array, mu: Array, *, use_nesterov: bool
) -> _Values:
    velocity = velocity * mu + grad
    return var - (grad * lr + velocity * mu * lr if use_nesterov else velocity * lr), velocity


@update_rule("KerasMomentum", sparse=Sparse(empty_rows=True), references=False)
def keras_momentum(
    var: Array, velocity: Array, lr: Array, grad: Array, mu: Array, *, use_nesterov: bool
) -> _Values:
    velocity = velocity * mu - grad * lr
    return var + (velocity * mu - grad * lr if use_nesterov else velocity), velocity


@update_rule("Adagrad", sparse=Sparse(atomic=True))
def adagrad(var: Array, squares: Array, lr: Array, grad: Array, *, update_slots: bool) -> _Values:
    squares = squares + grad * grad if update_slots else squares
    return var - grad * lr / np.sqrt(squares), squares


@update_rule("AdagradV2", sparse=Sparse(atomic=True))
def adagrad_v2(
    var: Array, squares: Array, lr: Array, epsilon: Array, grad: Array, *, update_slots: bool
) -> _Values:
    squares = squares + grad * grad if update_slots else squares
    return var - grad * lr / (np.sqrt(squares) + epsilon), squares


@update_rule("Adadelta", sparse=_ATOMIC)
def adadelta(
    var: Array, grad_power: Array, step_power: Array, lr: Array, rho: Array, epsilon: Array, grad: Array
) -> _Values:
    grad_power = _blend(grad_power, grad * grad, rho)
    step = np.sqrt(step_power + epsilon) * (1 / np.sqrt(grad_power + epsilon)) * grad
    return var - step * lr, grad_power, _blend(step_power, step * step, rho)


_SPARSE_RMS = _ATOMIC._replace(variant={"average": _blend})


@update_rule("RMSProp", sparse=_SPARSE_RMS)
def rms_prop(
    var: Array, power: Array, velocity: Array, *inputs: Array, average: _Average = _approach
) -> _Values:
    lr, rho, mu, epsilon, grad = inputs
    power = average(power, grad * grad, rho)
    velocity = velocity * mu + grad * lr / np.sqrt(power + epsilon)
    return var - velocity, power, velocity


@update_rule("CenteredRMSProp", sparse=_SPARSE_RMS)
def centered_rms_prop(
    var: Array, mean: Array, power: Array, velocity: Array, *inputs: Array, average: _Average = _approach
) -> _Values:
    lr, rho, mu, epsilon, grad = inputs
    mean, power = average(mean, grad, rho), average(power, grad * grad, rho)
    velocity = velocity * mu + grad * lr / np.sqrt(power - mean * mean + epsilon)
    return var - velocity, mean, power, velocity


def _unbiased(lr: Array, beta1_power: Array, beta2_power: Array) -> Array:
    """Adam's rate, which makes up for averages that start at zero."""
    rate: Array = lr * np.sqrt(1 - beta2_power) / (1 - beta1_power)
    return rate


@update_rule("Adam")
def adam(var: Array, mean: Array, power: Array, *inputs: Array, use_nesterov: bool) -> _Values:
    beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad = inputs
    mean, power = _approach(mean, grad, beta1), _approach(power, grad * grad, beta2)
    direction = _blend(mean, grad, beta1) if use_nesterov else mean
    step, scale = direction * _unbiased(lr, beta1_power, beta2_power), np.sqrt(power)
    scale += epsilon
    step /= scale
    var -= step
    return var, mean, power


@update_rule("AdamWithAmsgrad", references=False)
def amsgrad(var: Array, mean: Array, power: Array, peak: Array, *inputs: Array) -> _Values:
    beta1_power, beta2_power, lr, beta1, beta2, epsilon, grad = inputs
    mean, power = _approach(mean, grad, beta1), _approach(power, grad * grad, beta2)
    peak = _larger(peak, power)
    return var - mean * _unbiased(lr, beta1_power, beta2_power) / (np.sqrt(peak) + epsilon), mean, power, peak


@update_rule("AdaMax")
def adamax(var: Array, mean: Array, peak: Array, *inputs: Array) -> _Values:
    beta1_power, lr, beta1, beta2, epsilon, grad = inputs
    mean, peak = _approach(mean, grad, beta1), _larger(peak * beta2, abs(grad))
    return var - lr / (1 - beta1_power) * (mean / (peak + epsilon)), mean, peak


@update_rule("AddSign")
def add_sign(
    var: Array, mean: Array, lr: Array, alpha: Array, decay: Array, beta: Array, grad: Array
) -> _Values:
    mean = _blend(mean, grad, beta)
    return var - lr * (alpha + decay * np.sign(grad) * np.sign(mean)) * grad, mean


@update_rule("PowerSign")
def power_sign(
    var: Array, mean: Array, lr: Array, log_base: Array, decay: Array, beta: Array, grad: Array
) -> _Values:
    mean = _blend(mean, grad, beta)
    return var - lr * np.exp(log_base * decay * np.sign(grad) * np.sign(mean)) * grad, mean
