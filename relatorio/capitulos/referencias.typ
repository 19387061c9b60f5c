#heading(numbering: none)[Referências]

#set par(justify: false, leading: 0.2em, spacing: 1.4em, first-line-indent: 0pt)

GOOGLE. *GoogleTest*. Versão 1.12.1. [_S. l._]: Google, 2022. Biblioteca de programas.

GUENNEBAUD, Gaël; JACOB, Benoît _et al._ *Eigen*: a lightweight C++ template library for linear algebra. Versão 3.4.
[_S. l.: s. n._], 2021. Biblioteca de programas.

LLVM PROJECT. libFuzzer: a library for coverage-guided fuzz testing. _In_: LLVM PROJECT. *LLVM documentation*.
Versão 14. [_S. l._]: LLVM Project, 2022.

NETWORKX DEVELOPERS. Shortest path algorithms for weighted graphs. _In_: NETWORKX DEVELOPERS. *NetworkX*.
Versão 2.8.8. [_S. l.: s. n._], 2022. Documentação do módulo `algorithms.shortest_paths.weighted`.
