"""Solves the problem on standard input with PyVRP's default settings, for a budget of CPU time."""

import json
import math
import sys
import time

import numpy as np
import pyvrp

FORBIDDEN = 2**40

task = json.load(sys.stdin)
jobs, vehicles = task["jobs"], task["vehicles"]
size = math.isqrt(len(task["cells"]))
depots = sorted({vehicle["start"] for vehicle in vehicles})
locations = depots + [job["location"] for job in jobs]
matrix = np.array(task["cells"], dtype=np.int64).reshape(size, size)[np.ix_(locations, locations)]


def window(times):
    return {"tw_early": times["fromSeconds"], "tw_late": times["toSeconds"]} if times else {}


# PyVRP's own reader scales loads with distances, which its penalties are tuned for.
load_scale = task["scale"]

fleets = {}
for index, vehicle in enumerate(vehicles):
    fleets.setdefault(json.dumps({**vehicle, "id": None}), []).append(index)
fleets = list(fleets.values())

profiles, types = {}, []
for members in fleets:
    vehicle = vehicles[members[0]]
    tags = set(vehicle.get("tags", []))
    barred = tuple(len(depots) + n for n, job in enumerate(jobs) if not tags.issuperset(job.get("tags", [])))
    limits = {"shift_duration": vehicle["maxDurationSeconds"]} if "maxDurationSeconds" in vehicle else {}
    types.append(
        pyvrp.VehicleType(
            len(members),
            capacity=[vehicle.get("capacity", {"demand": 10**9})["demand"] * load_scale],
            start_depot=depots.index(vehicle["start"]),
            end_depot=depots.index(vehicle["end"]),
            profile=profiles.setdefault(barred, len(profiles)),
            **window(vehicle.get("shift")),
            **limits,
        )
    )

distances = []
for barred in profiles:
    costs = matrix.copy()
    costs[list(barred), :] = costs[:, list(barred)] = FORBIDDEN
    np.fill_diagonal(costs, 0)
    distances.append(costs)

clients = [
    pyvrp.Client(
        0,
        0,
        delivery=[job["load"]["demand"] * load_scale],
        service_duration=job["serviceSeconds"],
        **window(job.get("window")),
    )
    for job in jobs
]
data = pyvrp.ProblemData(clients, [pyvrp.Depot(0, 0) for _ in depots], types, distances, [matrix] * len(distances))

deadline = time.process_time() + task["seconds"]
result = pyvrp.solve(data, lambda _: time.process_time() >= deadline, seed=task["seed"], collect_stats=False)
print(json.dumps([[fleets[r.vehicle_type()].pop(0), [locations[n] for n in r.visits()]] for r in result.best.routes()]))
