package cli_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestTheTemplateIsARelatedLocation(t *testing.T) {
	t.Parallel()
	command := Command{Files: jobChart(nil)}
	finding := command.Check(t).Want(t, "chart/values.yaml:1 "+tooParallel).Findings[0]
	Equal(t, fmt.Sprint(finding.Related), "[{chart/templates/job.yaml renders as parallelism: 9 6}]")
	Equal(t, finding.Rendered, "parallelism: 9")
	for _, format := range []string{"text", "github", "sarif", "junit"} {
		Contains(t, command.Run("check", "--format", format).Stdout, "chart/templates/job.yaml:6:3: renders as parallelism: 9")
	}
}

func TestASuppressionWorksOnTheValueOrTheTemplate(t *testing.T) {
	t.Parallel()
	const comment = " # replicalint:ignore " + tooParallel
	for _, edit := range []Files{
		{"chart/values.yaml": "workers: 9" + comment + "\n"},
		{"chart/templates/job.yaml": Job("load", "{{ .Values.workers }}"+comment, "4")},
	} {
		Equal(t, Command{Files: jobChart(edit)}.Check(t).Want(t).Summary.Suppressed, 1)
	}
}

func TestABaselineThatNamesTheTemplateMatches(t *testing.T) {
	const entry = `{"file":"chart/templates/job.yaml","rule":"` + tooParallel + `","kind":"Job","name":"load","field":"spec.parallelism","count":1}`
	jobChart(Files{"known.json": `{"version": 1, "findings": [` + entry + "]}"}).Enter(t)
	Equal(t, Check(t, "--baseline=known.json").Want(t).Summary.Baselined, 1)
	Check(t, "--write-baseline=known.json").Want(t)
	Equal(t, Read(t, "known.json"), `{"version": 1, "findings": [`+"\n"+strings.Replace(entry, "templates/job", "values", 1)+"\n]}\n")
}

func TestValuesAndSetServeANamedChart(t *testing.T) {
	t.Parallel()
	command := Command{Files: jobChart(Files{
		"few.yaml": "workers: 2\n", "many.yaml": "\nworkers: 7\n",
		".replicalint.yaml": "charts:\n- {path: chart, release: nightly, values: [many.yaml]}\n",
	})}
	command.Check(t, "chart", "--values=many.yaml", "--values=few.yaml").Want(t)
	command.Check(t, "chart", "--values=few.yaml,many.yaml").Want(t, "many.yaml:2 "+tooParallel)
	command.Check(t, "chart", "--set=workers=3", "--values=many.yaml").Want(t)
	Contains(t, command.Run("check", "chart", "--set=other=1,workers=8").Stdout, "parallelism 8 is above")
	Contains(t, command.Run("render", "chart", "--set=workers=3").Stdout, "parallelism: 3\n")
	for _, line := range []string{"check --set=a=1", "check chart --values=absent.yaml", "check chart --set=a=1 --render=false"} {
		Equal(t, command.Run(strings.Fields(line)...).Status, 2)
	}
}

func TestADiffOfValuesShowsNoOtherLine(t *testing.T) {
	jobChart(Files{"chart/values.yaml": "password: hunter2\nworkers: 9\n"}).Enter(t)
	patch := Run("check", "--diff").Stdout
	Contains(t, patch, "-workers: 9\n+workers: 4\n")
	Lacks(t, patch, "hunter2")
}
