#include "app/platform/assets.h"

#include "os/folder.h"

bool assetsFindFolder(char folder[OS_PATH_SIZE], Problem *problem) {
    static const char *const places[] = {"assets", "../share/bitfall"};
    char program[OS_PATH_SIZE];
    if (!osProgramFolder(program))
        return problemSet(problem, NULL, 0, "the program cannot find its own folder");
    for (int i = 0; i < COUNT_OF(places); i++)
        if (osJoinPath(folder, program, places[i]) && osExists(folder)) return true;
    osJoinPath(folder, program, places[0]);
    return problemSet(problem, folder, 0, "the game's pictures and sounds are missing; install it again");
}
