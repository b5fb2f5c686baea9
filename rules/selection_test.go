package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
)

func TestBudgetsThatAreTooManyToMatchAreNamed(t *testing.T) {
	var text strings.Builder
	for i := range 520 {
		name := fmt.Sprint("web-", i)
		selector := "matchExpressions: [{key: app, operator: NotIn, values: [" + name + "]}]"
		text.WriteString(clitest.Deployment(name, "2") + "---\n" + strings.Replace(clitest.Budget(name, "1"), "matchLabels: {app: "+name+"}", selector, 1) + "---\n")
	}
	clitest.Files{"web.yaml": text.String(), "zone.yaml": clitest.Deployment("one", "2") + "---\n" + clitest.Budget("one", "2")}.Enter(t)
	clitest.Contains(t, clitest.Run("check", "--verbose").Stdout, "too-many-selectors PodDisruptionBudget web-0", "zone.yaml:18:3: error")
}

func TestTheLowestOfSeveralQuotasDecides(t *testing.T) {
	quota := func(pods int) string {
		return fmt.Sprintf("---\napiVersion: v1\nkind: ResourceQuota\nmetadata: {name: q%d}\nspec: {hard: {pods: %[1]d}}\n", pods)
	}
	clitest.Files{"web.yaml": clitest.Deployment("web", "6") + quota(20) + quota(4) + quota(5)}.Enter(t)
	clitest.Check(t).Want(t, "web.yaml:6 quota-below-replicas")
	clitest.Contains(t, clitest.Run("check").Stdout, "needs 6 pods, but the quota allows 4")
}
