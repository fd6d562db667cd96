var $plugins =
[
];
