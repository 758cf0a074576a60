"""Solves the problem on standard input with OR-Tools' guided local search, for a budget of CPU time."""

import json
import math
import signal
import sys

from ortools.constraint_solver import pywrapcp, routing_enums_pb2

HORIZON = 10**9

task = json.load(sys.stdin)
jobs, vehicles = task["jobs"], task["vehicles"]
size = math.isqrt(len(task["cells"]))
matrix = [task["cells"][row * size : (row + 1) * size] for row in range(size)]
job_at = {job["location"]: job for job in jobs}
depots = [vehicle["start"] for vehicle in vehicles]

manager = pywrapcp.RoutingIndexManager(size, len(vehicles), depots, depots)
routing = pywrapcp.RoutingModel(manager)
routing.SetArcCostEvaluatorOfAllVehicles(routing.RegisterTransitMatrix(matrix))
demands = [job_at[node]["load"]["demand"] if node in job_at else 0 for node in range(size)]
capacities = [vehicle.get("capacity", {"demand": HORIZON})["demand"] for vehicle in vehicles]
routing.AddDimensionWithVehicleCapacity(routing.RegisterUnaryTransitVector(demands), 0, capacities, True, "load")

if any("window" in job for job in jobs):
    services = [job_at[node]["serviceSeconds"] if node in job_at else 0 for node in range(size)]
    times = [[cell + service for cell in row] for row, service in zip(matrix, services)]
    routing.AddDimension(routing.RegisterTransitMatrix(times), HORIZON, HORIZON, False, "time")
    clock = routing.GetDimensionOrDie("time")
    for job in jobs:
        window = job["window"]
        clock.CumulVar(manager.NodeToIndex(job["location"])).SetRange(window["fromSeconds"], window["toSeconds"])
    for index, vehicle in enumerate(vehicles):
        for end in (routing.Start(index), routing.End(index)):
            clock.CumulVar(end).SetRange(vehicle["shift"]["fromSeconds"], vehicle["shift"]["toSeconds"])
        if "maxDurationSeconds" in vehicle:
            clock.SetSpanUpperBoundForVehicle(vehicle["maxDurationSeconds"], index)

tags = [set(vehicle.get("tags", [])) for vehicle in vehicles]
for job in jobs:
    index = manager.NodeToIndex(job["location"])
    # Allowing a stop to be left out, at a high price, lets the search start from an incomplete first plan.
    routing.AddDisjunction([index], HORIZON)
    if "tags" in job:
        routing.VehicleVar(index).SetValues([-1] + [n for n, own in enumerate(tags) if own.issuperset(job["tags"])])

best = math.inf


def print_if_best():
    global best
    if routing.CostVar().Value() >= best:
        return
    best = routing.CostVar().Value()
    routes = []
    for vehicle in range(len(vehicles)):
        stops, index = [], routing.NextVar(routing.Start(vehicle)).Value()
        while not routing.IsEnd(index):
            stops.append(manager.IndexToNode(index))
            index = routing.NextVar(index).Value()
        routes.append([vehicle, stops])
    print(json.dumps(routes), flush=True)


routing.AddAtSolutionCallback(print_if_best)
settings = pywrapcp.DefaultRoutingSearchParameters()
settings.first_solution_strategy = routing_enums_pb2.FirstSolutionStrategy.PATH_CHEAPEST_ARC
settings.local_search_metaheuristic = routing_enums_pb2.LocalSearchMetaheuristic.GUIDED_LOCAL_SEARCH
# Its own limit is on wall time, so that is set out of reach and a CPU timer ends the process instead.
settings.time_limit.seconds = 86400
signal.setitimer(signal.ITIMER_PROF, task["seconds"])
routing.SolveWithParameters(settings)
