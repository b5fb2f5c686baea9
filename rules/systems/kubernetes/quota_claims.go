package kubernetes

import (
	"strings"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// standaloneClaims leaves out the claims that a StatefulSet adopts, those of hooks, and those with several copies.
func standaloneClaims(entries []*rules.Entry) (claims []model.ClaimTemplate) {
	adopted, copies := map[string]bool{}, map[string]int{}
	for _, entry := range entries {
		if entry.Storage != nil {
			copies[entry.Name]++
		}
		for _, workload := range entry.Workloads {
			for _, template := range workload.ClaimTemplates {
				adopted[template.Name+"-"+entry.Name+"-"] = true
			}
		}
	}
	for _, entry := range entries {
		if entry.Storage != nil && copies[entry.Name] == 1 && !entry.Hook.Set && !adopted[strings.TrimRight(entry.Name, "0123456789")] {
			claims = append(claims, *entry.Storage)
		}
	}
	return claims
}

func (a *allowance) addClaims(claims []model.ClaimTemplate) {
	for _, claim := range claims {
		if takes := a.ClaimCost(claim); takes > 0 && len(a.quota.Quota.Scopes) == 0 {
			a.used += takes
			a.claimed += takes
		}
	}
}
