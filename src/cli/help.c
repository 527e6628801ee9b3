#include "cli/help.h"

#include <stdio.h>

enum { LABEL_SIZE = 64, LABEL_WIDTH = 18 };

static const char *optionLabel(char label[LABEL_SIZE], const Option *option) {
    snprintf(label, LABEL_SIZE, "%s%s%s", option->name, option->value ? " " : "",
             option->value ? option->value : "");
    return label;
}

static void printRow(const char *label, const char *text) {
    printf("  %-*s %s\n", LABEL_WIDTH, label, text);
}

static void printCommandHelp(const Command *command) {
    char label[LABEL_SIZE];
    printf("Usage: bitfall-cli %s", command->name);
    for (int i = 0; i < MAX_OPERANDS && command->operands[i]; i++) printf(" %s", command->operands[i]);
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++)
        printf(command->options[i].required ? " %s" : " [%s]", optionLabel(label, &command->options[i]));
    printf("\n\n%s\n", command->summary);
    if (command->details) printf("\n%s\n", command->details);
    printf("\nOptions:\n");
    for (int i = 0; i < MAX_OPTIONS && command->options[i].name; i++) {
        const Option *option = &command->options[i];
        printf("  %-*s %s", LABEL_WIDTH, optionLabel(label, option), option->help);
        if (option->type == OPTION_INTEGER) printf(" [%d to %d]", option->min, option->max);
        printf("\n");
    }
}

static void printProgramHelp(void) {
    printf("Usage: bitfall-cli COMMAND [ARGUMENT...]\n\n"
           "Bitfall without a window. It prints one JSON object a line; a file named - is standard input.\n"
           "Exit status: 0 done, 1 a check failed, 2 bad input.\n\nCommands:\n");
    for (const Command *const *command = commands; *command; command++)
        printRow((*command)->name, (*command)->summary);
    printf("\nOptions:\n");
}

void helpPrint(const Command *command) {
    if (command)
        printCommandHelp(command);
    else
        printProgramHelp();
    printRow("--data-dir DIR", "use DIR as the player's folder");
    printRow("--help", command ? "show this help" : "show this help or, after a command, its own");
    printRow("--version", "show the version");
}
