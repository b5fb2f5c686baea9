package report

import (
	"bufio"
	"fmt"

	"github.com/replicalint/replicalint/rules"
)

// writeDotenv writes the counts as NAME=VALUE lines, which GITHUB_OUTPUT and GitLab's dotenv reports take.
func writeDotenv(w *bufio.Writer, r *Report) error {
	fmt.Fprintf(w, "errors=%d\nwarnings=%d\nnotes=%d\nfindings=%d\nsuppressed=%d\n",
		r.count(rules.Error), r.count(rules.Warning), r.count(rules.Info), len(r.Findings), r.Suppressed)
	return nil
}
