#include "ai/solver.h"
#include "cli/output.h"
#include "cli/position.h"
#include "formats/notation.h"
#include "os/system.h"

static void addSteps(cJSON *result, const Rules *rules, const Solution *solution) {
    cJSON *steps = cJSON_AddArrayToObject(result, "steps");
    for (int i = 0; i < solution->stepCount; i++) {
        cJSON *step = pieceToJson(rules, solution->steps[i].placement.piece);
        cJSON_AddBoolToObject(step, "hold", solution->steps[i].hold);
        cJSON_AddItemToArray(steps, step);
    }
}

static ExitStatus runSolve(const Call *call) {
    Position position;
    Problem problem;
    if (!positionRead(&position, call, MAX_SOLVER_QUEUE, &problem)) return reportBadInput(&problem);
    SolverTask task = {.field = position.field,
                       .queue = position.queue,
                       .queueLength = position.queueLength,
                       .queueGoesOn = true,
                       .lines = callInteger(call, "--lines", 0)};
    int heldCount;
    if (!notationReadQueue(&task.hold, 1, &heldCount, &position.rules, callText(call, "--hold", ""),
                           &problem))
        return reportBadArgument("--hold: %s", problem.cause);
    if (task.hold && !position.rules.hold) return reportBadArgument("--hold: these rules have no hold");

    Solution solution;
    const uint64_t start = osNanoseconds();
    const SolverResult outcome = solverFind(&position.rules, &task, &solution);
    const double seconds = (double)(osNanoseconds() - start) / 1e9;
    if (outcome == SOLVER_NO_MEMORY) return reportBadArgument("there is not enough memory");

    cJSON *result = cJSON_CreateObject();
    cJSON_AddBoolToObject(result, "solvable", outcome == SOLVER_FOUND);
    jsonAddDecimal(result, "seconds", seconds, 6);
    if (outcome == SOLVER_FOUND) jsonAddInteger(result, "lines", solution.lines);
    addSteps(result, &position.rules, &solution);
    printJsonLine(result);
    return STATUS_DONE;
}

const Command solveCommand = {
    .name = "solve",
    .summary = "find a perfect clear",
    .details = "Hold is used where the rules have it. Each step's cells are on the board as it then stands.",
    .options = {POSITION_OPTIONS,
                {.name = "--lines",
                 .value = "N",
                 .help = "clear exactly so many; the fewest that work unless given",
                 .type = OPTION_INTEGER,
                 .min = 1,
                 .max = MAX_SOLVER_LINES},
                {.name = "--hold", .value = "PIECE", .help = "the held piece; none unless given"}},
    .run = runSolve,
};
