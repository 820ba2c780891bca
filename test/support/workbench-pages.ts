export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

export const KETTLE = `<!doctype html>
<html lang="en">
<title>Fieldfare Kettle</title>
<meta name="description" content="Boils in a minute">
<link rel="stylesheet" href="/site.css">
<body>
<h1>Fieldfare Kettle</h1>
<img src="kettle.png" alt="The kettle" width="40" height="40">
<p class="buy">Now <span class="price">&pound;40.00</span> <a href="/basket?add=1">Add to basket</a></p>
</i>
<table>
<caption>Sizes</caption>
<tr><th rowspan="2">Model<th colspan="2">Measures
<tr><th>Litres<th>Watts
<tr><td>Wren<td>1.2<td>1800
<tr><td>Heron<td>1.7<td>3000
</table>`;

/** Tries each way that markup has to run or to ask for something, all of them at `trap`. */
export function hostilePage(trap: string) {
  const run = `top.document.title='ran';fetch('${trap}script')`;
  return `<!doctype html><title>Trap</title>
<meta http-equiv="refresh" content="0;url=${trap}refresh"><base href="${trap}" target="_top">
<link rel="preload" as="image" href="${trap}preload"><link rel="prefetch" href="${trap}prefetch">
<link rel="icon" href="${trap}icon"><script src="${trap}script"></script><script>${run}</script>
<style>@import url("${trap}import;x"); @font-face { font-family: f; src: url(${trap}font) }
h1 { font-family: f; background: url('${trap}css') } p { background: image-set("${trap}set" 1x) }</style>
<body onload="${run}" background="${trap}background">
<h1 style="border-image: URL( ${trap}inline )" onclick="${run}" data-tidemark-node="1">Fieldfare Kettle</h1>
<p class="price">$40.00</p><button>Add to cart</button>
<a href="javascript:${run}" ping="${trap}ping">Script link</a> <a href="${trap}link" target="_top">Plain link</a>
<img src="data:," onerror="${run}" srcset="${trap}srcset" name="querySelector" alt="">
<img src="${trap}pixel" width="1" alt="">
<iframe src="${trap}frame"></iframe><iframe srcdoc="<script>${run}</script>"></iframe>
<object data="${trap}object"></object><embed src="${trap}embed"><video poster="${trap}poster" src="${trap}video"></video>
<form action="${trap}form"><input type="image" src="${trap}input" alt="Go"><button id="closest">Send</button></form>
<svg onload="${run}"><image href="${trap}svg"/><use href="${trap}use#a"/><rect fill="url(${trap}fill)"/>
<style>&lt;/style>&lt;img src="${trap}escape"></style></svg>
<noscript><p title="</noscript><img src='${trap}noscript'>">Without scripts</p></noscript>
<template shadowrootmode="open"><img src="${trap}shadow"></template>`;
}
