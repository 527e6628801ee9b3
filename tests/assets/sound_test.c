/* Holds the effects and the music, as SDL2_mixer decodes them, to the limits in docs/assets.md. */
#define SDL_MAIN_HANDLED
#include "support/test.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RATE = 44100, MILLISECOND = RATE / 1000, CHANNELS = 2, PIECES = 3, MOST_AT_ONCE = 8 };

typedef struct {
    char file[48];
    Mix_Chunk *chunk;
    const int16_t *samples;
    int frames;
} Sound;

/* The loudness of an effect's loudest 100 ms, in LUFS. */
static const struct {
    double lowest, highest;
    const char *names[20];
} BANDS[] = {
    {-42, -31, {"move", "turn", "soft_drop", "land", "lock", "menu_move"}},
    {-32, -29, {"hold", "garbage_queued", "pause", "undo", "fault", "menu_select", "menu_back"}},
    {-29,
     -24,
     {"hard_drop", "spin", "back_to_back", "combo1", "combo2", "combo3", "combo4", "combo5", "combo6",
      "warning", "garbage_rise", "countdown"}},
    {-27,
     -21,
     {"clear1", "clear2", "clear3", "clear4", "perfect", "level_up", "game_over", "win", "record", "go"}},
};

static Sound music[PIECES];

static Sound load(const char *format, const char *name) {
    Sound sound = {0};
    char path[1024];
    snprintf(sound.file, sizeof sound.file, format, name);
    snprintf(path, sizeof path, "%s/assets/%s", SOURCE_DIR, sound.file);
    sound.chunk = Mix_LoadWAV(path);
    if (!sound.chunk) {
        print_error("%s: %s\n", path, Mix_GetError());
        exit(EXIT_FAILURE);
    }
    sound.samples = (const int16_t *)sound.chunk->abuf;
    sound.frames = (int)(sound.chunk->alen / (CHANNELS * sizeof(int16_t)));
    return sound;
}

static Sound loadEffect(const char *name) {
    return load("sounds/%s.wav", name);
}

static void expectWithin(const Sound *sound, const char *what, double value, double lowest, double highest) {
    if (!(value >= lowest && value <= highest))
        fail_msg("%s: %s is %g, outside %g to %g", sound->file, what, value, lowest, highest);
}

/* Frames count around the loop, so -1 is the last one. Full scale is 1. */
static double sampleAt(const Sound *sound, int frame, int channel) {
    if (frame < 0) frame += sound->frames;
    return sound->samples[frame * CHANNELS + channel] / 32768.0;
}

/* What a straight line through the two samples before fails to foresee: large at a click. */
static double bendAt(const Sound *sound, int frame, int channel) {
    return sampleAt(sound, frame, channel) - 2 * sampleAt(sound, frame - 1, channel) +
           sampleAt(sound, frame - 2, channel);
}

static double largest(double (*measure)(const Sound *, int, int), const Sound *sound, int from, int to) {
    double most = 0;
    for (int frame = from; frame < to; frame++)
        for (int channel = 0; channel < CHANNELS; channel++)
            most = fmax(most, fabs(measure(sound, frame, channel)));
    return most;
}

static double peak(const Sound *sound) {
    return largest(sampleAt, sound, 0, sound->frames);
}

static void expectNoOffset(const Sound *sound) {
    for (int channel = 0; channel < CHANNELS; channel++) {
        double sum = 0;
        for (int frame = 0; frame < sound->frames; frame++) sum += sampleAt(sound, frame, channel);
        expectWithin(sound, "the DC offset", sum / sound->frames, -0.0002, 0.0002);
    }
}

typedef struct {
    double b0, b1, b2, a1, a2, next, afterNext;
} Biquad;

static double filter(Biquad *f, double in) {
    double out = f->b0 * in + f->next;
    f->next = f->b1 * in - f->a1 * out + f->afterNext;
    f->afterNext = f->b2 * in - f->a2 * out;
    return out;
}

/* One channel's energy under the K-weighting of ITU-R BS.1770. */
static double weightedEnergy(const Sound *sound, int channel, int from, int to) {
    Biquad shelf = {1.53084, -2.65098, 1.16908, -1.66366, 0.71260, 0, 0};
    Biquad highPass = {1, -2, 1, -1.98917, 0.98920, 0, 0};
    double energy = 0;
    for (int frame = from; frame < to && frame < sound->frames; frame++) {
        double weighted = filter(&highPass, filter(&shelf, sampleAt(sound, frame, channel)));
        energy += weighted * weighted;
    }
    return energy;
}

static double loudness(double energy, int frames) {
    return 10 * log10(energy / frames) - 0.691;
}

static double stereoLoudness(const Sound *sound, int from, int frames) {
    int to = from + frames;
    return loudness(weightedEnergy(sound, 0, from, to) + weightedEnergy(sound, 1, from, to), frames);
}

static double effectLoudness(const Sound *sound) {
    double most = 0;
    for (int from = 0; from < sound->frames; from += RATE / 100)
        most = fmax(most, weightedEnergy(sound, 0, from, from + RATE / 10));
    return loudness(most, RATE / 10);
}

static void checkEffect(const Sound *sound) {
    double top = peak(sound);
    expectWithin(sound, "the length in seconds", (double)sound->frames / RATE, 0.02, 1.5);
    expectWithin(sound, "the peak", top, 0.01, 0.3);
    expectWithin(sound, "the first sample", largest(sampleAt, sound, 0, 1), 0, 0.0001);
    expectWithin(sound, "the start's share of the peak", largest(sampleAt, sound, 0, 4) / top, 0, 0.02);
    expectWithin(sound, "the first 5 ms' share of the peak",
                 largest(sampleAt, sound, 0, 5 * MILLISECOND) / top, 0.15, 1);
    expectWithin(sound, "the last millisecond", largest(sampleAt, sound, -MILLISECOND, 0), 0, 0.0002);
    expectWithin(sound, "the sharpest bend's share of the peak",
                 largest(bendAt, sound, 0, sound->frames) / top, 0, 0.15);
    expectNoOffset(sound);
}

TEST(effectsAreCleanPromptAndInTheirBands) {
    for (size_t band = 0; band < sizeof BANDS / sizeof *BANDS; band++)
        for (const char *const *name = BANDS[band].names; *name; name++) {
            Sound sound = loadEffect(*name);
            checkEffect(&sound);
            expectWithin(&sound, "the loudness", effectLoudness(&sound), BANDS[band].lowest,
                         BANDS[band].highest);
            Mix_FreeChunk(sound.chunk);
        }
}

/* Counted from the zero crossings of the first 100 ms. */
static double pitch(const Sound *sound) {
    int rises = 0;
    for (int frame = 1; frame < RATE / 10; frame++)
        rises += sampleAt(sound, frame - 1, 0) < 0 && sampleAt(sound, frame, 0) >= 0;
    return rises * 10.0;
}

TEST(combosRise) {
    double before = 500;
    for (char count[] = "1"; count[0] <= '6'; count[0]++) {
        Sound sound = load("sounds/combo%s.wav", count);
        expectWithin(&sound, "the pitch", pitch(&sound), before * 1.05, before * 1.4);
        before = pitch(&sound);
        Mix_FreeChunk(sound.chunk);
    }
}

TEST(musicIsLongCleanAndEvenlyLoud) {
    for (const Sound *piece = music; piece < music + PIECES; piece++) {
        expectWithin(piece, "the length in seconds", (double)piece->frames / RATE, 60, 180);
        expectWithin(piece, "the peak", peak(piece), 0.1, 0.45);
        expectNoOffset(piece);
        expectWithin(piece, "the loudness", stereoLoudness(piece, 0, piece->frames), -23.5, -22.5);
        for (int from = 0; from + 3 * RATE <= piece->frames; from += 3 * RATE)
            expectWithin(piece, "the loudness of 3 s", stereoLoudness(piece, from, 3 * RATE), -28, -20);
    }
}

TEST(musicLoopsWithNoClickOrGap) {
    for (const Sound *piece = music; piece < music + PIECES; piece++) {
        int near = 10 * MILLISECOND;
        double usual = fmax(largest(bendAt, piece, -near, 0), largest(bendAt, piece, 2, near));
        expectWithin(piece, "the bend at the seam", largest(bendAt, piece, 0, 2), 0, fmin(1.5 * usual, 0.01));
        expectWithin(piece, "the level before the seam", largest(sampleAt, piece, -near, 0), 0.01, 1);
        expectWithin(piece, "the level after the seam", largest(sampleAt, piece, 0, near), 0.01, 1);
    }
}

/* The peak of effects that start together, at full volume. */
static double peakTogether(const char *const names[]) {
    double *mixed = calloc(2 * (size_t)RATE, sizeof *mixed);
    assert_non_null(mixed);
    for (; *names; names++) {
        Sound sound = loadEffect(*names);
        for (int frame = 0; frame < sound.frames && frame < 2 * RATE; frame++)
            mixed[frame] += sampleAt(&sound, frame, 0);
        Mix_FreeChunk(sound.chunk);
    }
    double most = 0;
    for (int frame = 0; frame < 2 * RATE; frame++) most = fmax(most, fabs(mixed[frame]));
    free(mixed);
    return most;
}

TEST(theBusiestMomentsDoNotClipOverTheMusic) {
    static const char *const MOMENTS[][MOST_AT_ONCE + 1] = {
        {"hard_drop", "lock", "clear4", "back_to_back", "combo6", "perfect", "level_up"},
        {"hard_drop", "lock", "clear3", "spin", "back_to_back", "combo3", "level_up"},
        {"hard_drop", "lock", "clear4", "back_to_back", "win", "record"},
        {"hard_drop", "lock", "garbage_rise", "garbage_queued", "warning", "game_over"},
    };
    for (const Sound *piece = music; piece < music + PIECES; piece++) {
        double top = peak(piece);
        for (size_t i = 0; i < sizeof MOMENTS / sizeof *MOMENTS; i++)
            expectWithin(piece, "the peak with effects", top + peakTogether(MOMENTS[i]), 0, 0.99);
    }
}

int main(void) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    if (Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, CHANNELS, 1024, NULL, 0) != 0) {
        print_error("No audio: %s\n", Mix_GetError());
        return EXIT_FAILURE;
    }
    for (int i = 0; i < PIECES; i++) music[i] = load("music/%s.ogg", (char[]){(char)('1' + i), '\0'});
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effectsAreCleanPromptAndInTheirBands),
        cmocka_unit_test(combosRise),
        cmocka_unit_test(musicIsLongCleanAndEvenlyLoud),
        cmocka_unit_test(musicLoopsWithNoClickOrGap),
        cmocka_unit_test(theBusiestMomentsDoNotClipOverTheMusic),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    for (int i = 0; i < PIECES; i++) Mix_FreeChunk(music[i].chunk);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
    return failures;
}
