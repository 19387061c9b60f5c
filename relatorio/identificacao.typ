// PREENCHA ESTE ARQUIVO. O que ainda estiver entre colchetes sai em amarelo na capa.

#let instituicao = "[Nome da instituição]"
#let curso = "[Nome do curso]"
#let disciplina = "[Nome da disciplina]"
#let docente = "[Nome do professor ou da professora]"
#let cidade = "[Cidade]"
#let ano = "[Ano]"

// Uma linha para cada integrante do grupo.
#let autores = (
  (nome: "[Nome completo]", matricula: "[Matrícula]"),
)
