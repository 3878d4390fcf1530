"""The options of `styleicl app`."""

from pathlib import Path
from typing import Annotated, ClassVar

from pydantic import Field

from styleicl.settings.groups import ModelSettings


class _AsInFill(ModelSettings):
    PREFERS_INT8: ClassVar[bool] = True  # so that both screens share one loaded model


class AppSettings(ModelSettings):
    """Options"""

    baseline: str | None = None
    """The model to compare with. Default: the base of --model, if that is an adapter."""
    port: Annotated[int, Field(ge=0, le=65535)] | None = None
    """The port to listen on, or 0 for any free one. Default: the same one each time."""
    data_dir: Path | None = None
    """Where your tables and edits are kept. Default: styleicl in your user data folder."""
    browser: bool = True
    """Open the page in your browser."""

    def for_models(self) -> ModelSettings:
        return _AsInFill.parse(self.model_dump(include=set(ModelSettings.model_fields)))
