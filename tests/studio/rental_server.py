"""A real MCP server with output schemas, in which a tool that is named for a bike makes a rental."""

from typing import Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel


class Bike(BaseModel):
    id: str
    name: str


class Rental(BaseModel):
    id: str
    bike_id: str
    status: Literal["out", "returned"] = "out"


app = MCPServer("bikes")
bikes: dict[str, Bike] = {}
rentals: dict[str, Rental] = {}


@app.tool()
def add_bike(name: str) -> Bike:
    bike = Bike(id=f"BI-{len(bikes) + 1:03}", name=name)
    return bikes.setdefault(bike.id, bike)


@app.tool()
def hire_bike(bike_id: str) -> Rental:
    if bike_id not in bikes:
        raise ToolError(f"No bike {bike_id}")
    rental = Rental(id=f"R-{len(rentals) + 1}", bike_id=bike_id)
    return rentals.setdefault(rental.id, rental)


@app.tool()
def return_bike(rental_id: str) -> Rental:
    if rentals[rental_id].status == "returned":
        raise ToolError("It is back")
    rentals[rental_id].status = "returned"
    return rentals[rental_id]


@app.tool()
def list_rentals() -> list[Rental]:
    return list(rentals.values())


app.run()
