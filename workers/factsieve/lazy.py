"""An attribute that is worked out when first read."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):
    """`functools.cached_property` without its lock.

    In Python 3.11 all instances share that lock, so one large event would hold up every lane.
    """

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            raise AttributeError(f"{self._compute.__name__} is an attribute of instances")
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value
