// Follows the learner's declarations and hitbox_check_call(), in C or C++. The files are described
// in run/sandbox.hpp.
#undef main
int main(void) {
    FILE* cases = fopen("cases", "rb");
    FILE* results = fopen("results", "w");
    signed char values[8];
    while (fread(values, sizeof values, 1, cases) == 1) {
        const double result = hitbox_check_call(values);
        fprintf(results, "%d%g\n", result != 0, result);
    }
    return fclose(results);
}
