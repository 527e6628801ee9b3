#include "ai/solver.h"
#include "cli/output.h"
#include "cli/position.h"
#include "formats/notation.h"
#include "os/system.h"

enum { DEFAULT_SECONDS = 60, MAX_SECONDS = 86400 };

static bool isOverdue(void *deadline) {
    return osMilliseconds() >= *(const uint64_t *)deadline;
}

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
    const int patience = callInteger(call, "--seconds", DEFAULT_SECONDS);
    uint64_t deadline = osMilliseconds() + (uint64_t)patience * 1000;
    SolverTask task = {.field = position.field,
                       .queue = position.queue,
                       .queueLength = position.queueLength,
                       .queueGoesOn = true,
                       .lines = callInteger(call, "--lines", 0),
                       .cancelled = isOverdue,
                       .context = &deadline};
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
    if (outcome == SOLVER_CANCELLED) {
        problemSet(&problem, NULL, 0, "no answer after %d s; --seconds allows more", patience);
        return reportCheckFailed(&problem);
    }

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
                {.name = "--hold", .value = "PIECE", .help = "the held piece; none unless given"},
                {.name = "--seconds",
                 .value = "N",
                 .help = "give up after so long; 60 unless given",
                 .type = OPTION_INTEGER,
                 .min = 1,
                 .max = MAX_SECONDS}},
    .run = runSolve,
};
