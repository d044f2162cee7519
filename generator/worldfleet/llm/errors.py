"""The ways in which asking a model goes wrong."""

from worldfleet.formats.errors import WorldfleetError


class ModelError(WorldfleetError):
    """A request to a model gave nothing that can be used."""


class EndpointFault(ModelError):
    """The endpoint failed, after any retries. This says nothing of the model's ability."""


class EndpointUnusable(EndpointFault):
    """No other request would do better: the address, the key or the model's name is wrong."""


class RequestRefused(EndpointFault):
    """The endpoint will not take this request, such as for an option or a schema that it lacks."""


class ContextOverflow(ModelError):
    """The request is longer than the model's context."""


class BudgetSpent(ModelError):
    """The tokens that the user allowed are used up."""


class BadReply(ModelError):
    """The model answered, but never in the form that was asked for."""
