<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Alignment</name>
    <message>
        <source>Posterior</source>
        <translation>后验概率</translation>
    </message>
    <message>
        <source>Phrase pair</source>
        <translation>短语对</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>添加时间</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可能</translation>
    </message>
</context>
<context>
    <name>AlignmentPanel</name>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Type a Chinese sentence</source>
        <translation>输入一个中文句子</translation>
    </message>
    <message>
        <source>and its English translation</source>
        <translation>及其英文译文</translation>
    </message>
    <message>
        <source>Gold links…</source>
        <translation>标准对齐…</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Next pair</source>
        <translation>下一句对</translation>
    </message>
    <message>
        <source>Previous pair</source>
        <translation>上一句对</translation>
    </message>
    <message>
        <source>Random pair</source>
        <translation>随机句对</translation>
    </message>
    <message>
        <source>Matrix or lines</source>
        <translation>切换矩阵或连线</translation>
    </message>
    <message>
        <source>Next direction</source>
        <translation>下一个对齐方向</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最差在前</translation>
    </message>
    <message>
        <source>Links are corrected in the merged view.</source>
        <translation>请在合并视图中修正链接。</translation>
    </message>
</context>
<context>
    <name>Application</name>
    <message>
        <source>Preparing the engine (first run only)</source>
        <translation>正在准备引擎（仅首次运行）</translation>
    </message>
</context>
<context>
    <name>Assistant</name>
    <message>
        <source>Near matches</source>
        <translation>相似匹配</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>短语</translation>
    </message>
    <message>
        <source>Other translations</source>
        <translation>其他译文</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>Near matches ({percent}%)</source>
        <translation>相似匹配（{percent}%）</translation>
    </message>
</context>
<context>
    <name>BanList</name>
    <message>
        <source>No pair is banned. Select a bad one under Phrase pairs and click Ban.</source>
        <translation>尚未禁用任何短语对。在“短语对”中选中不当的一项，再点击“禁用”。</translation>
    </message>
    <message>
        <source>Unban</source>
        <translation>解除禁用</translation>
    </message>
    <message>
        <source>No model uses a banned pair, in either direction. Bans outlast training.</source>
        <translation>任何模型、任何方向都不会使用被禁用的短语对，重新训练后依然有效。</translation>
    </message>
</context>
<context>
    <name>Browser</name>
    <message>
        <source>Corpus</source>
        <translation>语料</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Pair number</source>
        <translation>句对编号</translation>
    </message>
    <message>
        <source>Previous pair</source>
        <translation>上一句对</translation>
    </message>
    <message>
        <source>Next pair</source>
        <translation>下一句对</translation>
    </message>
    <message>
        <source>of {count:,}</source>
        <translation>/ {count:,}</translation>
    </message>
</context>
<context>
    <name>BucketView</name>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Word id</source>
        <translation>词编号</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>In the phrase, from 0</source>
        <translation>在短语中的位置，从 0 开始</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Of its first run in the bucket file</source>
        <translation>它的第一个区段在桶文件中的位置</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>区段数</translation>
    </message>
    <message>
        <source>Ranges of consecutive phrase numbers</source>
        <translation>连续的短语编号构成一个区段</translation>
    </message>
    <message>
        <source>Phrases</source>
        <translation>短语数</translation>
    </message>
    <message>
        <source>Phrase number</source>
        <translation>短语编号</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>短语</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>句对</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>A word has a bucket for each position that it takes in a phrase.</source>
        <translation>一个词在短语中每出现于一种位置，就有一个桶。</translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>The phrases that have the selected word at that position.</source>
        <translation>所选词位于该位置的短语。</translation>
    </message>
    <message>
        <source>Look up this phrase</source>
        <translation>查找此短语</translation>
    </message>
    <message>
        <source>No phrase holds these words.</source>
        <translation>没有短语包含这些词。</translation>
    </message>
    <message>
        <source>This model indexes {language} words. Choose the other direction to see these.</source>
        <translation>此模型索引的是{language}词。请切换方向后查看。</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
</context>
<context>
    <name>CheckBar</name>
    <message>
        <source>Use the dictionary’s form ({key})</source>
        <translation>采用词典译法（{key}）</translation>
    </message>
    <message>
        <source>Select the words that are to have this formatting.</source>
        <translation>请选中要应用此格式的词。</translation>
    </message>
    <message>
        <source>The alignment finds no tag to place.</source>
        <translation>根据对齐结果，没有可放置的标签。</translation>
    </message>
    <message>
        <source>There is no name to put in.</source>
        <translation>没有可填入的专名。</translation>
    </message>
    <message>
        <source>{word} takes the next word · {rest} takes the rest</source>
        <translation>{word} 采纳下一个词 · {rest} 采纳其余部分</translation>
    </message>
    <message>
        <source>{confirm} confirms and teaches · {phrase} other wordings · {name} adds a name</source>
        <translation>{confirm} 确认并学习 · {phrase} 其他译法 · {name} 添加专名</translation>
    </message>
    <message>
        <source>Put it at the cursor</source>
        <translation>放到光标处</translation>
    </message>
    <message>
        <source>The source has it on “{words}”. Give it to the selected words</source>
        <translation>原文中它作用于“{words}”。应用到所选的词</translation>
    </message>
</context>
<context>
    <name>Corpus</name>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Monolingual</source>
        <translation>单语</translation>
    </message>
    <message>
        <source>Replaced by an edit</source>
        <translation>已被修改替代</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>In an earlier source</source>
        <translation>较早的来源中已有</translation>
    </message>
    <message>
        <source>Untranslated</source>
        <translation>未翻译</translation>
    </message>
    <message>
        <source>Sides seem shifted</source>
        <translation>两侧疑似错行</translation>
    </message>
    <message>
        <source>Doubtful pairing</source>
        <translation>配对存疑</translation>
    </message>
    <message>
        <source>Long paragraph</source>
        <translation>长段落</translation>
    </message>
    <message>
        <source>Part of a paragraph</source>
        <translation>段落的一部分</translation>
    </message>
    <message>
        <source>Sentences added: {count:,}.</source>
        <translation>已添加 {count:,} 句。</translation>
    </message>
    <message>
        <source>Pairs added: {count:,}.</source>
        <translation>已添加 {count:,} 个句对。</translation>
    </message>
    <message>
        <source>Skipped: {count:,} ({reason}).</source>
        <translation>已跳过 {count:,} 条（{reason}）。</translation>
    </message>
    <message>
        <source>Long paragraphs, trained by sentence: {count:,}.</source>
        <translation>{count:,} 个长段落将按句训练。</translation>
    </message>
    <message>
        <source>Flagged as untranslated: {count:,}.</source>
        <translation>{count:,} 条标记为未翻译。</translation>
    </message>
    <message>
        <source>Flagged as shifted: {count:,}.</source>
        <translation>{count:,} 条标记为错行。</translation>
    </message>
    <message>
        <source>Flagged as doubtful: {count:,}.</source>
        <translation>{count:,} 条标记为存疑。</translation>
    </message>
    <message>
        <source>Files with no pairs: {count:,}.</source>
        <translation>{count:,} 个文件不含句对。</translation>
    </message>
</context>
<context>
    <name>CorpusPanel</name>
    <message>
        <source>Corpus</source>
        <translation>语料</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>句对</translation>
    </message>
    <message>
        <source>Worst aligned</source>
        <translation>对齐最差</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>句长</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Pair two documents…</source>
        <translation>配对两份文档…</translation>
    </message>
    <message>
        <source>Export the training pairs…</source>
        <translation>导出训练句对…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Add your translations</source>
        <translation>添加您的译文</translation>
    </message>
    <message>
        <source>Drop files here: a translation memory (TMX, XLIFF, PO), a spreadsheet, two text files that match line by line, or a document with its translation. They stay on this computer.</source>
        <translation>把文件拖到这里：翻译记忆库（TMX、XLIFF、PO）、电子表格、逐行对应的两个文本文件，或一份文档及其译文。文件只保存在本机。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Go to Training</source>
        <translation>前往训练</translation>
    </message>
    <message>
        <source>Nothing was added. {reason}</source>
        <translation>未添加任何内容。{reason}</translation>
    </message>
    <message>
        <source>Back to the preview</source>
        <translation>返回预览</translation>
    </message>
    <message>
        <source>Deleted {name}.</source>
        <translation>已删除 {name}。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>Corrections</name>
    <message>
        <source>Add a link</source>
        <translation>添加链接</translation>
    </message>
    <message>
        <source>Remove a link</source>
        <translation>移除链接</translation>
    </message>
    <message>
        <source>Your links are saved. The next training uses them.</source>
        <translation>链接已保存，下次训练时使用。</translation>
    </message>
    <message>
        <source>Reset the links</source>
        <translation>重置链接</translation>
    </message>
    <message>
        <source>Your links are saved, but training does not read this pair until you confirm it.</source>
        <translation>链接已保存，但在您确认此句对之前，训练不会读取它。</translation>
    </message>
    <message>
        <source>Confirm the pair</source>
        <translation>确认句对</translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>No {direction} model is trained yet.</source>
        <translation>尚未训练{direction}的模型。</translation>
    </message>
    <message>
        <source>Go to Training</source>
        <translation>前往训练</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Merged by mean posterior</source>
        <translation>按平均后验概率合并</translation>
    </message>
    <message>
        <source>Each Chinese word chooses</source>
        <translation>由每个中文词选择</translation>
    </message>
    <message>
        <source>Each English word chooses</source>
        <translation>由每个英文词选择</translation>
    </message>
    <message>
        <source>Merged by grow-diag-final-and</source>
        <translation>按 grow-diag-final-and 合并</translation>
    </message>
    <message>
        <source>Posteriors</source>
        <translation>后验概率</translation>
    </message>
    <message>
        <source>Prepositional phrases</source>
        <translation>介词短语</translation>
    </message>
    <message>
        <source>Longest phrase to box</source>
        <translation>加框短语的最大长度</translation>
    </message>
    <message>
        <source>All boxes</source>
        <translation>全部框</translation>
    </message>
    <message>
        <source>Also those that overlap, or that take in an unlinked word at an edge</source>
        <translation>也包括相互重叠的，以及边缘含未链接词的短语</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Chinese-English, counted from 0</source>
        <translation>中文-英文，从 0 开始编号</translation>
    </message>
    <message>
        <source>English:Chinese, counted from 1</source>
        <translation>英文:中文，从 1 开始编号</translation>
    </message>
    <message>
        <source>Links as text</source>
        <translation>链接文本</translation>
    </message>
    <message>
        <source>Phrase pairs: {count:,}</source>
        <translation>短语对：{count:,}</translation>
    </message>
    <message>
        <source>Boxes up to length {length}</source>
        <translation>框长不超过 {length}</translation>
    </message>
    <message>
        <source>No boxes</source>
        <translation>不加框</translation>
    </message>
</context>
<context>
    <name>DocumentView</name>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Unconfirm</source>
        <translation>取消确认</translation>
    </message>
    <message>
        <source>Translate again</source>
        <translation>重新翻译</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>All segments are confirmed.</source>
        <translation>所有句段都已确认。</translation>
    </message>
    <message>
        <source>No segment is flagged.</source>
        <translation>没有带标记的句段。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} confirmed</source>
        <translation>已确认 {done:,} / {total:,}</translation>
    </message>
</context>
<context>
    <name>Duration</name>
    <message>
        <source>{seconds:.1f} s</source>
        <translation>{seconds:.1f} 秒</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes} 分 {seconds} 秒</translation>
    </message>
</context>
<context>
    <name>EditorActions</name>
    <message>
        <source>Open document…</source>
        <translation>打开文档…</translation>
    </message>
    <message>
        <source>Quick box or documents</source>
        <translation>切换速译或文档</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>增大字号</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>减小字号</translation>
    </message>
    <message>
        <source>Restore a deleted document</source>
        <translation>恢复已删除的文档</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete document</source>
        <translation>删除文档</translation>
    </message>
    <message>
        <source>Confirm and teach the engine</source>
        <translation>确认并让引擎学习</translation>
    </message>
    <message>
        <source>Other wordings of this phrase</source>
        <translation>此短语的其他译法</translation>
    </message>
    <message>
        <source>Other translations of the sentence</source>
        <translation>此句的其他译文</translation>
    </message>
    <message>
        <source>Near matches</source>
        <translation>相似匹配</translation>
    </message>
    <message>
        <source>Continue from the cursor</source>
        <translation>从光标处续译</translation>
    </message>
    <message>
        <source>Use the dictionary’s form</source>
        <translation>采用词典译法</translation>
    </message>
    <message>
        <source>Copy the source</source>
        <translation>复制原文</translation>
    </message>
    <message>
        <source>Switch between source and translation</source>
        <translation>在原文和译文间切换</translation>
    </message>
    <message>
        <source>Add to the name dictionary</source>
        <translation>添加到专名词典</translation>
    </message>
    <message>
        <source>Look up in the index</source>
        <translation>在索引中查找</translation>
    </message>
    <message>
        <source>Show the alignment</source>
        <translation>显示对齐</translation>
    </message>
    <message>
        <source>Split at the source’s cursor</source>
        <translation>在原文光标处拆分</translation>
    </message>
    <message>
        <source>Merge with the next segment</source>
        <translation>与下一句段合并</translation>
    </message>
    <message>
        <source>Place the missing tags</source>
        <translation>补上缺少的标签</translation>
    </message>
    <message>
        <source>Take back the confirmation</source>
        <translation>撤回确认</translation>
    </message>
    <message>
        <source>Discard and translate again</source>
        <translation>丢弃并重新翻译</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Next unconfirmed segment</source>
        <translation>下一个未确认句段</translation>
    </message>
    <message>
        <source>Next flagged segment</source>
        <translation>下一个有标记句段</translation>
    </message>
    <message>
        <source>All commands</source>
        <translation>全部命令</translation>
    </message>
    <message>
        <source>No document is deleted</source>
        <translation>没有已删除的文档</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Translate</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Quick box</source>
        <translation>速译</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Open document…</source>
        <translation>打开文档…</translation>
    </message>
    <message>
        <source>Open or drop a Word, text, XLIFF, SDLXLIFF or PO file, or a test set. It is translated at once, and your edits are saved as you go.</source>
        <translation>打开或拖入 Word、文本、XLIFF、SDLXLIFF、PO 文件或测试集。它会立即得到翻译，您的修改随时自动保存。</translation>
    </message>
    <message>
        <source>No document yet</source>
        <translation>还没有文档</translation>
    </message>
    <message>
        <source>Documents ({patterns})</source>
        <translation>文档 ({patterns})</translation>
    </message>
    <message>
        <source>Open document</source>
        <translation>打开文档</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Delete document</source>
        <translation>删除文档</translation>
    </message>
    <message>
        <source>{file} is deleted. Undo brings it back.</source>
        <translation>已删除 {file}，撤销即可恢复。</translation>
    </message>
    <message>
        <source>The encoding is not certain. Which of these reads right?</source>
        <translation>无法确定编码。哪一项显示正常？</translation>
    </message>
</context>
<context>
    <name>EncodingBox</name>
    <message>
        <source>Detect</source>
        <translation>自动识别</translation>
    </message>
</context>
<context>
    <name>EntryForm</name>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Guess kind</source>
        <translation>自动判断类别</translation>
    </message>
    <message>
        <source>A name is written exactly as entered. A term takes case and number.</source>
        <translation>专名严格按录入的形式写出；术语会随句子调整大小写和单复数。</translation>
    </message>
    <message>
        <source>Both directions</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Only {direction}</source>
        <translation>仅{direction}</translation>
    </message>
    <message>
        <source>Preferred among several renderings</source>
        <translation>有多个译法时首选此项</translation>
    </message>
    <message>
        <source>Exact case only</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Only a hint, which the engine may overrule</source>
        <translation>仅作提示，引擎可以不采用</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Already listed: {pairs}</source>
        <translation>已收录：{pairs}</translation>
    </message>
    <message>
        <source>This pair is already in the dictionary.</source>
        <translation>词典中已有此条。</translation>
    </message>
    <message>
        <source>Saved {zh} = {en}</source>
        <translation>已保存 {zh} = {en}</translation>
    </message>
</context>
<context>
    <name>EntryList</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Prefer this rendering</source>
        <translation>首选此译法</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Look up in the index</source>
        <translation>在索引中查找</translation>
    </message>
    <message>
        <source>Find sentences</source>
        <translation>查找例句</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>没有匹配的词条。</translation>
    </message>
    <message>
        <source>Add a name above, drop a list here, or try Suggestions. It takes effect at once.</source>
        <translation>在上方添加专名，把词表拖到这里，或试试“建议”。添加后立即生效。</translation>
    </message>
    <message>
        <source>Entries: {total:,}</source>
        <translation>共 {total:,} 条</translation>
    </message>
    <message>
        <source>{shown:,} of {total:,}</source>
        <translation>{shown:,} / {total:,} 条</translation>
    </message>
    <message>
        <source>Clashes: {count:,}</source>
        <translation>{count:,} 处冲突</translation>
    </message>
    <message>
        <source>Org.</source>
        <translation>机构</translation>
    </message>
    <message>
        <source>Preferred</source>
        <translation>首选</translation>
    </message>
    <message>
        <source>Only {direction}</source>
        <translation>仅{direction}</translation>
    </message>
    <message>
        <source>Exact case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Only a hint</source>
        <translation>仅作提示</translation>
    </message>
    <message>
        <source>Duplicate: another entry differs only in case, spacing or script.</source>
        <translation>重复：另一词条与此条仅在大小写、空格或繁简上不同。</translation>
    </message>
    <message>
        <source>Conflict: there are other renderings. The engine chooses until you prefer one.</source>
        <translation>冲突：还有其他译法。在您指定首选之前，由引擎选择。</translation>
    </message>
    <message>
        <source>Deleted from the dictionary: {count:,}. Undo brings them back.</source>
        <translation>已从词典删除 {count:,} 条，撤销即可恢复。</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Yifang met an error of its own. What you have saved is intact.

If you report it, please attach this log, which holds none of your text:
{log}</source>
        <translation>译坊发生了内部错误。已保存的内容完好无损。

如需反馈，请附上此日志，其中不含您的任何文本：
{log}</translation>
    </message>
</context>
<context>
    <name>EvaluationPanel</name>
    <message>
        <source>Evaluation</source>
        <translation>评测</translation>
    </message>
    <message>
        <source>Ignore case</source>
        <translation>忽略大小写</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Score files…</source>
        <translation>为文件打分…</translation>
    </message>
    <message>
        <source>Translate the test set</source>
        <translation>翻译测试集</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Taggers…</source>
        <translation>标注器…</translation>
    </message>
    <message>
        <source>Compare all trained engines</source>
        <translation>比较所有已训练的引擎</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Save the translations…</source>
        <translation>保存译文…</translation>
    </message>
    <message>
        <source>Rename the run…</source>
        <translation>重命名记录…</translation>
    </message>
    <message>
        <source>Delete the run</source>
        <translation>删除记录</translation>
    </message>
    <message>
        <source>Use the memory</source>
        <translation>使用翻译记忆</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>重命名记录</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Deleted “{name}”. Undo brings it back.</source>
        <translation>已删除“{name}”，撤销即可恢复。</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Save the translations</source>
        <translation>保存译文</translation>
    </message>
    <message>
        <source>Add translations that the engine has not seen to the corpus, in the role of a test set. Or score files of your own.</source>
        <translation>请把引擎未见过的译文作为测试集添加到语料，或为您自己的文件打分。</translation>
    </message>
    <message>
        <source>No test set yet</source>
        <translation>还没有测试集</translation>
    </message>
    <message>
        <source>Go to Corpus</source>
        <translation>前往语料</translation>
    </message>
    <message>
        <source>Translate the test set to see how close the engine comes to its human translations.</source>
        <translation>翻译测试集，看看引擎与人工译文有多接近。</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>还没有得分</translation>
    </message>
    <message>
        <source>The corpus has no test set.</source>
        <translation>语料中没有测试集。</translation>
    </message>
    <message>
        <source>The chosen model is not trained yet.</source>
        <translation>所选模型尚未训练。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export the translation</source>
        <translation>导出译文</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>All segments are confirmed.</source>
        <translation>所有句段都已确认。</translation>
    </message>
    <message>
        <source>Unconfirmed segments: {count:,} of {total:,}. The file will mark them as drafts.</source>
        <translation>{total:,} 个句段中有 {count:,} 个未确认，文件中将标为草稿。</translation>
    </message>
    <message>
        <source>Unconfirmed segments: {count:,} of {total:,}. This format cannot mark them.</source>
        <translation>{total:,} 个句段中有 {count:,} 个未确认，此格式无法标出它们。</translation>
    </message>
    <message>
        <source>This file exists already, and will be replaced.</source>
        <translation>此文件已存在，将被替换。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Reordering table (Moses)…</source>
        <translation>调序表（Moses）…</translation>
    </message>
    <message>
        <source>Language model (ARPA)…</source>
        <translation>语言模型（ARPA）…</translation>
    </message>
    <message>
        <source>Word links, with their text…</source>
        <translation>词对齐及其文本…</translation>
    </message>
    <message>
        <source>Rule table (Moses)…</source>
        <translation>规则表（Moses）…</translation>
    </message>
    <message>
        <source>Phrase table (Moses)…</source>
        <translation>短语表（Moses）…</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>导出模型</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Unconfirmed segments: {count:,}.</source>
        <translation>{count:,} 个句段未确认。</translation>
    </message>
    <message>
        <source>Without a translation: {count:,}.</source>
        <translation>{count:,} 个没有译文。</translation>
    </message>
    <message>
        <source>With a tag that is not placed: {count:,}.</source>
        <translation>{count:,} 个有未放置的标签。</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>已导出到 {file}。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
</context>
<context>
    <name>FileField</name>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>FileView</name>
    <message>
        <source>For each word: how many phrases hold it, and where its buckets begin</source>
        <translation>每个词：包含它的短语数，以及它的桶的起始位置</translation>
    </message>
    <message>
        <source>For each word and position: the phrase numbers, as runs</source>
        <translation>每个词和位置：按区段存放的短语编号</translation>
    </message>
    <message>
        <source>For each phrase: its number of words</source>
        <translation>每个短语：词数</translation>
    </message>
    <message>
        <source>For each phrase: where its pairs begin in the phrase file</source>
        <translation>每个短语：它的短语对在短语文件中的起始位置</translation>
    </message>
    <message>
        <source>The phrase file: the scores of each pair</source>
        <translation>短语文件：每个短语对的得分</translation>
    </message>
    <message>
        <source>The phrase file: the target words, with their links</source>
        <translation>短语文件：目标语言词及其链接</translation>
    </message>
    <message>
        <source>The phrase file: the source words</source>
        <translation>短语文件：源语言词</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>What it holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目数</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Source phrases</source>
        <translation>源语言短语</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>句对</translation>
    </message>
    <message>
        <source>On disk</source>
        <translation>磁盘占用</translation>
    </message>
</context>
<context>
    <name>FilesDialog</name>
    <message>
        <source>Score files</source>
        <translation>为文件打分</translation>
    </message>
    <message>
        <source>Translations</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>None: translate with the chosen model</source>
        <translation>无：用所选模型翻译</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考译文</translation>
    </message>
    <message>
        <source>None: use the project&apos;s test set</source>
        <translation>无：使用项目的测试集</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Needed only to translate, or to show it</source>
        <translation>仅在需要翻译或显示原文时提供</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>打分</translation>
    </message>
    <message>
        <source>Plain text with a sentence on each line, or CWMT, NIST or WMT test files.</source>
        <translation>每行一句的纯文本，或 CWMT、NIST、WMT 测试文件。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find in source and translation</source>
        <translation>在原文和译文中查找</translation>
    </message>
    <message>
        <source>Replace in the translation with</source>
        <translation>在译文中替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Segments changed: {count:,}</source>
        <translation>已修改 {count:,} 个句段</translation>
    </message>
    <message>
        <source>Source: {source:,} · Translation: {target:,}</source>
        <translation>原文 {source:,} 处 · 译文 {target:,} 处</translation>
    </message>
</context>
<context>
    <name>GoldSet</name>
    <message>
        <source>Choose three files: the Chinese words, the English words and their links</source>
        <translation>选择三个文件：中文词、英文词及其链接</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>AER {aer:.1f}, precision {precision:.1f}, recall {recall:.1f}</source>
        <translation>AER {aer:.1f}，精确率 {precision:.1f}，召回率 {recall:.1f}</translation>
    </message>
    <message>
        <source>This pair: {own}  ·  All {count:,} pairs: {total}</source>
        <translation>此句对：{own}  ·  全部 {count:,} 个句对：{total}</translation>
    </message>
    <message>
        <source>Aligning the gold pairs</source>
        <translation>正在对齐标准句对</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>About Yifang</source>
        <translation>关于译坊</translation>
    </message>
    <message>
        <source>A workbench for Chinese–English statistical translation, under the MIT licence. It never uses the network.

It uses Qt and PySide6 (LGPL 3), the CC-CEDICT dictionary (CC BY-SA), and taggers trained on the Universal Dependencies treebanks English EWT and Chinese GSD (CC BY-SA).</source>
        <translation>汉英统计机器翻译工作台，以 MIT 许可证发布，从不联网。

本程序使用 Qt 和 PySide6（LGPL 3）、CC-CEDICT 词典（CC BY-SA），以及用 Universal Dependencies 的英语 EWT 和汉语 GSD 树库（CC BY-SA）训练的标注器。</translation>
    </message>
</context>
<context>
    <name>HistogramCard</name>
    <message>
        <source>% of pairs</source>
        <translation>句对占比（%）</translation>
    </message>
    <message>
        <source>Nothing to measure.</source>
        <translation>没有可统计的内容。</translation>
    </message>
    <message>
        <source>Median {median:g}; nine in ten from {low:g} to {high:g}</source>
        <translation>中位数 {median:g}；九成介于 {low:g} 至 {high:g}</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Add to the corpus</source>
        <translation>添加到语料</translation>
    </message>
    <message>
        <source>A document and its translation, not matched line by line</source>
        <translation>一份文档及其译文，未逐行对应</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Skipped because</source>
        <translation>跳过原因</translation>
    </message>
    <message>
        <source>Use for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The engine learns from these, and the memory matches them.</source>
        <translation>引擎从中学习，翻译记忆也用它们来匹配。</translation>
    </message>
    <message>
        <source>About 1,000 pairs like your work, to set the engine&apos;s weights.</source>
        <translation>约 1,000 个与您的工作相近的句对，用于调整引擎的权重。</translation>
    </message>
    <message>
        <source>Kept out of training, to score the engine in Evaluation.</source>
        <translation>不参与训练，用于在“评测”中给引擎打分。</translation>
    </message>
    <message>
        <source>Text in the target language, to make the output more fluent.</source>
        <translation>目标语言的文本，可使译文更流畅。</translation>
    </message>
    <message>
        <source>Pair the sentences…</source>
        <translation>配对句子…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>The first rows are shown.</source>
        <translation>仅显示开头几行。</translation>
    </message>
    <message>
        <source>All {count:,} sources will be added.</source>
        <translation>将添加全部 {count:,} 个来源。</translation>
    </message>
    <message>
        <source>Files of other kinds, passed over: {count:,}.</source>
        <translation>已略过 {count:,} 个其他类型的文件。</translation>
    </message>
    <message>
        <source>The encoding is not certain. Check that the text reads right.</source>
        <translation>无法确定编码，请确认文字显示正常。</translation>
    </message>
    <message>
        <source>Encoding of {name}</source>
        <translation>{name} 的编码</translation>
    </message>
    <message>
        <source>{encoding} (detected)</source>
        <translation>{encoding}（自动识别）</translation>
    </message>
    <message>
        <source>As the file declares</source>
        <translation>按文件声明</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
</context>
<context>
    <name>Index</name>
    <message>
        <source>Ban</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Unban</source>
        <translation>解除禁用</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
</context>
<context>
    <name>IndexPanel</name>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>A word, a phrase or a sentence, in Chinese or English</source>
        <translation>中文或英文的词、短语或句子</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Phrase pairs</source>
        <translation>短语对</translation>
    </message>
    <message>
        <source>Matching spans</source>
        <translation>匹配片段</translation>
    </message>
    <message>
        <source>Dictionary and buckets</source>
        <translation>词表与桶</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Opening the index…</source>
        <translation>正在打开索引…</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>查找一个词</translation>
    </message>
    <message>
        <source>Type in either language to see phrase pairs, their scores and their sentences.</source>
        <translation>输入中文或英文，即可查看短语对、得分和例句。</translation>
    </message>
    <message>
        <source>Try {word}</source>
        <translation>试试“{word}”</translation>
    </message>
    <message>
        <source>Words as the model sees them: {words}</source>
        <translation>模型看到的词：{words}</translation>
    </message>
    <message>
        <source>{word} is in {phrases:,} phrases</source>
        <translation>“{word}”出现在 {phrases:,} 个短语中</translation>
    </message>
    <message>
        <source>{word} is unknown to this model</source>
        <translation>此模型不认识“{word}”</translation>
    </message>
    <message>
        <source>Banned ({count:,})</source>
        <translation>已禁用（{count:,}）</translation>
    </message>
</context>
<context>
    <name>Leads</name>
    <message>
        <source>Look up “{text}”</source>
        <translation>查找“{text}”</translation>
    </message>
    <message>
        <source>Find in the corpus</source>
        <translation>在语料中查找</translation>
    </message>
    <message>
        <source>Add to the names…</source>
        <translation>添加到专名…</translation>
    </message>
    <message>
        <source>Show the pair in the corpus</source>
        <translation>在语料中显示此句对</translation>
    </message>
    <message>
        <source>Translate the sentence</source>
        <translation>翻译此句</translation>
    </message>
</context>
<context>
    <name>LengthsView</name>
    <message>
        <source>Chinese length</source>
        <translation>中文长度</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字数</translation>
    </message>
    <message>
        <source>English length</source>
        <translation>英文长度</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Length ratio</source>
        <translation>长度比</translation>
    </message>
    <message>
        <source>Chinese characters to an English word</source>
        <translation>每个英文词对应的汉字数</translation>
    </message>
    <message>
        <source>The last bar also counts all that lies beyond it. To review pairs with an odd ratio, show “Lopsided in length” under Pairs.</source>
        <translation>最后一根柱也计入超出范围的句对。要检查比例异常的句对，请在“句对”中显示“长度悬殊”。</translation>
    </message>
</context>
<context>
    <name>ListFiles</name>
    <message>
        <source>Import names</source>
        <translation>导入专名</translation>
    </message>
    <message>
        <source>Importing names</source>
        <translation>正在导入专名</translation>
    </message>
    <message>
        <source>Export names</source>
        <translation>导出专名</translation>
    </message>
    <message>
        <source>Exported {count:,} to {file}</source>
        <translation>已将 {count:,} 条导出到 {file}</translation>
    </message>
    <message>
        <source>Added {added:,}; already there {present:,}.</source>
        <translation>已添加 {added:,} 条；{present:,} 条已存在。</translation>
    </message>
    <message>
        <source>Skipped {count:,} without both languages, at line {lines}.</source>
        <translation>已跳过 {count:,} 条缺少一种语言的内容，位于第 {lines} 行。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>{file} can be read in more than one way. Choose the reading that looks right.</source>
        <translation>{file} 有多种读法，请选择显示正常的一种。</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Making the sample project</source>
        <translation>正在创建示例项目</translation>
    </message>
    <message>
        <source>Open a project&apos;s folder</source>
        <translation>打开项目文件夹</translation>
    </message>
    <message>
        <source>Name the new project&apos;s folder</source>
        <translation>为新项目的文件夹命名</translation>
    </message>
    <message>
        <source>My translations</source>
        <translation>我的译文</translation>
    </message>
    <message>
        <source>The language will change when Yifang is next started.</source>
        <translation>界面语言将在下次启动译坊时更改。</translation>
    </message>
    <message>
        <source>Yifang</source>
        <translation>译坊</translation>
    </message>
    <message>
        <source>Closing this project cancels: {tasks}. Close it?</source>
        <translation>关闭此项目将取消：{tasks}。要关闭吗？</translation>
    </message>
</context>
<context>
    <name>MatchTable</name>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Source (− only in the match, + only here)</source>
        <translation>原文（− 仅见于匹配项，+ 仅见于本句）</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>From</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Nothing in the memory is close. Click a word to see why it was chosen.</source>
        <translation>翻译记忆中没有相近的句子。点击一个词，可查看它为何被选中。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Yifang</source>
        <translation>关于译坊</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>Project settings…</source>
        <translation>项目设置…</translation>
    </message>
    <message>
        <source>Close project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Swap direction</source>
        <translation>切换方向</translation>
    </message>
    <message>
        <source>Next engine</source>
        <translation>下一个引擎</translation>
    </message>
</context>
<context>
    <name>MetricGrid</name>
    <message>
        <source>Word n-grams shared with the references. A Chinese character is a word.</source>
        <translation>与参考译文共有的词 n 元组。一个汉字算一个词。</translation>
    </message>
    <message>
        <source>BLEU in which every letter and digit is a token too.</source>
        <translation>每个字母和数字也各算一个单位的 BLEU。</translation>
    </message>
    <message>
        <source>The F-score of character n-grams.</source>
        <translation>字符 n 元组的 F 值。</translation>
    </message>
    <message>
        <source>BLEU in which a long sentence cannot make up for a short one.</source>
        <translation>长句不能弥补短句的 BLEU。</translation>
    </message>
    <message>
        <source>The campaign&apos;s score: BLEU-SBP with case, and with 5-grams for Chinese.</source>
        <translation>CWMT 评测的指标：区分大小写的 BLEU-SBP，中文用 5 元组。</translation>
    </message>
    <message>
        <source>Shared n-grams, with more weight for the rare ones.</source>
        <translation>共有的 n 元组，越罕见权重越高。</translation>
    </message>
    <message>
        <source>Edits and shifts needed for each 100 words of the reference.</source>
        <translation>参考译文每 100 个词所需的编辑和移位次数。</translation>
    </message>
</context>
<context>
    <name>ModelChooser</name>
    <message>
        <source>中 → EN</source>
        <translation>中 → 英</translation>
    </message>
    <message>
        <source>EN → 中</source>
        <translation>英 → 中</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Ready to translate</source>
        <translation>可以翻译</translation>
    </message>
    <message>
        <source>Not trained yet</source>
        <translation>尚未训练</translation>
    </message>
</context>
<context>
    <name>ModelTable</name>
    <message>
        <source>Files missing</source>
        <translation>文件缺失</translation>
    </message>
    <message>
        <source>Older than the corpus</source>
        <translation>早于语料</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Size (MB)</source>
        <translation>大小（MB）</translation>
    </message>
    <message>
        <source>With the files that it shares with other models</source>
        <translation>包括与其他模型共用的文件</translation>
    </message>
</context>
<context>
    <name>NameKinds</name>
    <message>
        <source>Person</source>
        <translation>人名</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地名</translation>
    </message>
    <message>
        <source>Organisation</source>
        <translation>机构</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>术语</translation>
    </message>
</context>
<context>
    <name>NamesPanel</name>
    <message>
        <source>Names</source>
        <translation>专名</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>词典</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Import names…</source>
        <translation>导入专名…</translation>
    </message>
    <message>
        <source>Export names…</source>
        <translation>导出专名…</translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>新建词条</translation>
    </message>
    <message>
        <source>Suggest names</source>
        <translation>推荐专名</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Corpus</source>
        <translation>语料</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>专名</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评测</translation>
    </message>
</context>
<context>
    <name>PairDialog</name>
    <message>
        <source>Edit pair</source>
        <translation>编辑句对</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>{source}, line {line:,}</source>
        <translation>{source}，第 {line:,} 行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>PairList</name>
    <message>
        <source>Exactly</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Containing</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Ban or unban</source>
        <translation>禁用或解除禁用</translation>
    </message>
    <message>
        <source>Look up the source</source>
        <translation>查找源语言短语</translation>
    </message>
    <message>
        <source>Look up the target</source>
        <translation>查找目标语言短语</translation>
    </message>
    <message>
        <source>Add to the name dictionary</source>
        <translation>添加到专名词典</translation>
    </message>
    <message>
        <source>The probability of the target, given the source</source>
        <translation>给定源语言短语时目标语言短语的概率</translation>
    </message>
    <message>
        <source>The probability of the source, given the target</source>
        <translation>给定目标语言短语时源语言短语的概率</translation>
    </message>
    <message>
        <source>The lexical weight of the target, word by word</source>
        <translation>目标语言短语的逐词词汇权重</translation>
    </message>
    <message>
        <source>The lexical weight of the source, word by word</source>
        <translation>源语言短语的逐词词汇权重</translation>
    </message>
    <message>
        <source>Monotone: it follows the phrase before it in the source too</source>
        <translation>顺序：在原文中也紧跟前一个短语</translation>
    </message>
    <message>
        <source>Swapped with the phrase before it</source>
        <translation>与前一个短语交换</translation>
    </message>
    <message>
        <source>Discontinuous: it lies apart from the phrase before it</source>
        <translation>不连续：与前一个短语不相邻</translation>
    </message>
    <message>
        <source>Monotone: the next phrase follows it in the source too</source>
        <translation>顺序：后一个短语在原文中也紧跟着它</translation>
    </message>
    <message>
        <source>Swapped with the next phrase</source>
        <translation>与后一个短语交换</translation>
    </message>
    <message>
        <source>Discontinuous: the next phrase lies apart from it</source>
        <translation>不连续：与后一个短语不相邻</translation>
    </message>
    <message>
        <source>The left-hand side. Y applies only to a prepositional phrase.</source>
        <translation>规则左部。Y 只适用于介词短语。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>From</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Pairs: {count:,}. Select one to see its sentences.</source>
        <translation>{count:,} 个短语对。选中一个可查看其例句。</translation>
    </message>
    <message>
        <source>No phrase is exactly this. Try Containing, or Matching spans.</source>
        <translation>没有完全一致的短语。请试试“包含”或“匹配片段”。</translation>
    </message>
    <message>
        <source>No phrase holds these words.</source>
        <translation>没有短语包含这些词。</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>语料</translation>
    </message>
    <message>
        <source>Unban</source>
        <translation>解除禁用</translation>
    </message>
    <message>
        <source>Select at most {limit:,} pairs.</source>
        <translation>最多选择 {limit:,} 个短语对。</translation>
    </message>
</context>
<context>
    <name>PairTable</name>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Pair again…</source>
        <translation>重新配对…</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Clear flags</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Edit pair</source>
        <translation>编辑句对</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>恢复使用</translation>
    </message>
    <message>
        <source>Pair again</source>
        <translation>重新配对</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>正在配对</translation>
    </message>
</context>
<context>
    <name>PairingDialog</name>
    <message>
        <source>Check the pairing of {name}</source>
        <translation>检查 {name} 的配对</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Add the pairs</source>
        <translation>添加句对</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Join with next</source>
        <translation>与下一行合并</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>确认无误</translation>
    </message>
    <message>
        <source>Next to check</source>
        <translation>下一处待查</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Each row becomes one pair. Move up and Move down hand the cell&apos;s first or last sentence to the row next to it. A row with an empty side is skipped.</source>
        <translation>每行成为一个句对。“上移”和“下移”把单元格的首句或末句交给相邻的行。有一侧为空的行会被跳过。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Pairs: {pairs:,}   ·   Unsure: {unsure:,}   ·   Without a counterpart: {alone:,}</source>
        <translation>句对 {pairs:,}   ·   不确定 {unsure:,}   ·   无对应 {alone:,}</translation>
    </message>
    <message>
        <source>Discard your corrections to the pairing?</source>
        <translation>要放弃对配对所做的修改吗？</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>正在配对</translation>
    </message>
    <message>
        <source>No counterpart</source>
        <translation>无对应</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>One sentence a line. Break a line to cut a sentence in two.</source>
        <translation>每行一句。换行即可把一句拆成两句。</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>PairsView</name>
    <message>
        <source>Search in Chinese or English</source>
        <translation>搜索中文或英文</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>全部句对</translation>
    </message>
    <message>
        <source>All flagged</source>
        <translation>全部有标记的</translation>
    </message>
    <message>
        <source>Lopsided in length</source>
        <translation>长度悬殊</translation>
    </message>
    <message>
        <source>No pair matches.</source>
        <translation>没有匹配的句对。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>句对</translation>
    </message>
    <message>
        <source>{count:,} found</source>
        <translation>找到 {count:,} 条</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>This model is not trained yet</source>
        <translation>此模型尚未训练</translation>
    </message>
    <message>
        <source>Train it, or choose another model in the sidebar.</source>
        <translation>请先训练，或在侧栏中选择其他模型。</translation>
    </message>
    <message>
        <source>Go to Training</source>
        <translation>前往训练</translation>
    </message>
</context>
<context>
    <name>PhraseView</name>
    <message>
        <source>Corpus</source>
        <translation>语料</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>已学习</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>翻译记忆</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>专名</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Fluency (language model)</source>
        <translation>流畅度（语言模型）</translation>
    </message>
    <message>
        <source>Usual translation, p(t|s)</source>
        <translation>正向翻译概率 p(t|s)</translation>
    </message>
    <message>
        <source>Translates back, p(s|t)</source>
        <translation>反向翻译概率 p(s|t)</translation>
    </message>
    <message>
        <source>Word for word, lex(t|s)</source>
        <translation>正向词汇权重 lex(t|s)</translation>
    </message>
    <message>
        <source>Word for word back, lex(s|t)</source>
        <translation>反向词汇权重 lex(s|t)</translation>
    </message>
    <message>
        <source>Length in words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Wording</source>
        <translation>译法</translation>
    </message>
    <message>
        <source>From</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Of these words alone. In a sentence, their neighbours count too.</source>
        <translation>仅就这些词而言。在句子中，相邻的词也会计入。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>贡献</translation>
    </message>
    <message>
        <source>The feature’s value times its weight</source>
        <translation>特征值乘以权重</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例句</translation>
    </message>
    <message>
        <source>Look up in the index</source>
        <translation>在索引中查找</translation>
    </message>
    <message>
        <source>Find all its sentences</source>
        <translation>查找全部例句</translation>
    </message>
    <message>
        <source>Click a word of the source or the translation.</source>
        <translation>点击原文或译文中的一个词。</translation>
    </message>
    <message>
        <source>No sentence of the corpus holds this pair.</source>
        <translation>语料中没有句子含有此短语对。</translation>
    </message>
</context>
<context>
    <name>ProjectSettings</name>
    <message>
        <source>Project settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Write Chinese in traditional characters</source>
        <translation>中文译文使用繁体字</translation>
    </message>
    <message>
        <source>This applies to new translations at once. Input may be in either script.</source>
        <translation>对此后的翻译立即生效。输入繁简均可。</translation>
    </message>
    <message>
        <source>Translate at the best quality</source>
        <translation>以最佳质量翻译</translation>
    </message>
    <message>
        <source>A neural network chooses among the engine&apos;s translations. After each training it learns for up to a few minutes in the background, and long documents take about ten times as long.</source>
        <translation>由神经网络从引擎的多个译文中择优。每次训练后，它会在后台学习，最多需要几分钟；翻译长文档的用时约为原来的十倍。</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Return</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>↑</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>↓</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>←</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>→</translation>
    </message>
</context>
<context>
    <name>QuickBox</name>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Type or paste Chinese or English text.</source>
        <translation>输入或粘贴中文或英文。</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Its translation appears here. Point at a word, or click it.</source>
        <translation>译文显示在这里。可以指向或点击其中的词。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>The engine has learned this translation. Edit &gt; Undo takes it back.</source>
        <translation>引擎已学会这条译文。可用“编辑 &gt; 撤销”撤回。</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>The quick box takes up to {limit:,} characters. Open a longer text as a document.</source>
        <translation>速译最多接受 {limit:,} 个字符。更长的文本请作为文档打开。</translation>
    </message>
    <message>
        <source>The translation is copied.</source>
        <translation>已复制译文。</translation>
    </message>
</context>
<context>
    <name>RankingView</name>
    <message>
        <source>Run</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>BLEU gain</source>
        <translation>BLEU 增益</translation>
    </message>
    <message>
        <source>The latest runs on this test set, against “{name}”. A coloured gain is significant.</source>
        <translation>此测试集上最近的记录，与“{name}”相比。带颜色的增益是显著的。</translation>
    </message>
    <message>
        <source>Ranking the runs</source>
        <translation>正在为记录排名</translation>
    </message>
</context>
<context>
    <name>RerankerTrainer</name>
    <message>
        <source>Training the reranker</source>
        <translation>训练重排序模型</translation>
    </message>
</context>
<context>
    <name>RunMaker</name>
    <message>
        <source>Project test set</source>
        <translation>项目测试集</translation>
    </message>
    <message>
        <source>Translating the test set</source>
        <translation>正在翻译测试集</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>打分</translation>
    </message>
    <message>
        <source>fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>no memory</source>
        <translation>不用翻译记忆</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>全部记录</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>无基线</translation>
    </message>
    <message>
        <source>No other run on this test set</source>
        <translation>此测试集上没有其他记录</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>打分</translation>
    </message>
</context>
<context>
    <name>SaveAs</name>
    <message>
        <source>Saved {file}</source>
        <translation>已保存 {file}</translation>
    </message>
</context>
<context>
    <name>ScoresView</name>
    <message>
        <source>Tokens in the reference (sentences)</source>
        <translation>参考译文长度（句数）</translation>
    </message>
</context>
<context>
    <name>Segment</name>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>New</source>
        <translation>未译</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>翻译记忆</translation>
    </message>
    <message>
        <source>Match {percent}%</source>
        <translation>匹配 {percent}%</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机译</translation>
    </message>
    <message>
        <source>A tag of the source is not placed.</source>
        <translation>原文中有标签尚未放置。</translation>
    </message>
</context>
<context>
    <name>SegmentGrid</name>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
</context>
<context>
    <name>SegmentModel</name>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>SentenceList</name>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Show alignment</source>
        <translation>显示对齐</translation>
    </message>
    <message>
        <source>Show in the corpus</source>
        <translation>在语料中显示</translation>
    </message>
    <message>
        <source>Translate this sentence</source>
        <translation>翻译此句</translation>
    </message>
    <message>
        <source>{count:,} with {words}</source>
        <translation>{count:,} 句含有 {words}</translation>
    </message>
    <message>
        <source>No sentence of the training corpus has this.</source>
        <translation>训练语料中没有句子含有此内容。</translation>
    </message>
</context>
<context>
    <name>SentenceTable</name>
    <message>
        <source>Translation</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
</context>
<context>
    <name>SentencesView</name>
    <message>
        <source>In order</source>
        <translation>按原顺序</translation>
    </message>
    <message>
        <source>In training data</source>
        <translation>见于训练数据</translation>
    </message>
    <message>
        <source>Find in the sentences</source>
        <translation>在句子中查找</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Best first</source>
        <translation>最好在前</translation>
    </message>
    <message>
        <source>Greatest gain</source>
        <translation>提升最大</translation>
    </message>
    <message>
        <source>Worst first</source>
        <translation>最差在前</translation>
    </message>
    <message>
        <source>Greatest loss</source>
        <translation>下降最大</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>{first:,}–{last:,} of {count:,}</source>
        <translation>{first:,}–{last:,} / {count:,}</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Look up in the index</source>
        <translation>在索引中查找</translation>
    </message>
    <message>
        <source>Translate in the editor</source>
        <translation>在编辑器中翻译</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>Phrase-based</source>
        <translation>短语模型</translation>
    </message>
    <message>
        <source>Hierarchical</source>
        <translation>层次短语</translation>
    </message>
    <message>
        <source>On</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>按论文</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Prepositional phrases (PP)</source>
        <translation>介词短语（PP）</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Add the CC-CEDICT dictionary</source>
        <translation>加入 CC-CEDICT 词典</translation>
    </message>
    <message>
        <source>It translates words that your corpus lacks.</source>
        <translation>用它来翻译语料中没有的词。</translation>
    </message>
    <message>
        <source>Tune the weights</source>
        <translation>调整权重</translation>
    </message>
    <message>
        <source>Without tuning, training is quicker and translations are worse.</source>
        <translation>不调参则训练更快，但译文更差。</translation>
    </message>
    <message>
        <source>Merge links by grow-diag-final-and</source>
        <translation>用 grow-diag-final-and 合并链接</translation>
    </message>
    <message>
        <source>In place of the mean posterior of the two directions.</source>
        <translation>代替两个方向的平均后验概率。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Rules with gaps move whole phrases. Slower to train and to translate.</source>
        <translation>带空位的规则可以整体移动短语。训练和翻译都较慢。</translation>
    </message>
    <message>
        <source>The best choice for daily work: quick, and it learns from each correction.</source>
        <translation>日常工作的首选：速度快，并能从每次修改中学习。</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>SkippedView</name>
    <message>
        <source>Search the skipped rows</source>
        <translation>搜索已跳过的行</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>没有跳过任何内容。</translation>
    </message>
</context>
<context>
    <name>SourceList</name>
    <message>
        <source>All sources are deleted.</source>
        <translation>所有来源都已删除。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Show all sources</source>
        <translation>显示全部来源</translation>
    </message>
    <message>
        <source>Use for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleted sources</source>
        <translation>已删除的来源</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>句对</translation>
    </message>
    <message>
        <source>In use; sentences, if monolingual</source>
        <translation>使用中的句对数；单语来源为句数</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>有标记</translation>
    </message>
    <message>
        <source>Untranslated, shifted or doubtful: never offered as a memory match</source>
        <translation>未翻译、错行或存疑：不会作为翻译记忆的匹配项</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Pairs that an earlier source holds, and that are used only once</source>
        <translation>较早的来源中已有的句对，只使用一次</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>添加时间</translation>
    </message>
    <message>
        <source>Restore {name}</source>
        <translation>恢复 {name}</translation>
    </message>
    <message>
        <source>Erase them for good…</source>
        <translation>永久清除…</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>更改用途</translation>
    </message>
    <message>
        <source>Delete source</source>
        <translation>删除来源</translation>
    </message>
    <message>
        <source>Restore source</source>
        <translation>恢复来源</translation>
    </message>
    <message>
        <source>The deleted sources cannot be restored afterwards. A model that was trained on them keeps what it learned until it is trained again.</source>
        <translation>清除后将无法恢复这些来源。用它们训练过的模型在重新训练前仍保留已学到的内容。</translation>
    </message>
    <message>
        <source>Erase the deleted sources</source>
        <translation>清除已删除的来源</translation>
    </message>
</context>
<context>
    <name>SpanChart</name>
    <message>
        <source>Chart of the matching spans</source>
        <translation>匹配片段图</translation>
    </message>
</context>
<context>
    <name>SpanView</name>
    <message>
        <source>First word</source>
        <translation>首词</translation>
    </message>
    <message>
        <source>Counted from 0</source>
        <translation>从 0 开始编号</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Likeliest translation</source>
        <translation>最可能的译法</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>句对</translation>
    </message>
    <message>
        <source>Each bar is a matching span with its likeliest translation. Double-click to look it up.</source>
        <translation>每个色条是一个匹配片段及其最可能的译法。双击即可查找。</translation>
    </message>
    <message>
        <source>Look up this phrase</source>
        <translation>查找此短语</translation>
    </message>
    <message>
        <source>No span of this text is in the index.</source>
        <translation>索引中没有此文本的任何片段。</translation>
    </message>
    <message>
        <source>Type a sentence in {language}, which this model translates from.</source>
        <translation>请输入{language}句子，这是此模型的源语言。</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Point at a word to follow its links.</source>
        <translation>指向一个词可查看它的链接。</translation>
    </message>
    <message>
        <source>Click a word on each side to link or unlink them.</source>
        <translation>在两侧各点击一个词，即可添加或移除链接。</translation>
    </message>
    <message>
        <source>Click a cell to add or remove a link.</source>
        <translation>点击单元格可添加或移除链接。</translation>
    </message>
    <message>
        <source>{zh} – {en} · the Chinese word chooses this with {of_zh:.0%}, the English with {of_en:.0%}</source>
        <translation>{zh} – {en} · 中文词选择它的概率为 {of_zh:.0%}，英文词为 {of_en:.0%}</translation>
    </message>
</context>
<context>
    <name>Stages</name>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>{done:.0%} · about {time} left</source>
        <translation>{done:.0%} · 约剩 {time}</translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Sentences that have it: of the open document (in blue), or of the corpus</source>
        <translation>含有它的句数：当前文档（蓝色）或语料</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Enter accepts, F2 edits, Delete dismisses.</source>
        <translation>Enter 采纳，F2 编辑，Delete 忽略。</translation>
    </message>
    <message>
        <source>Find sentences</source>
        <translation>查找例句</translation>
    </message>
    <message>
        <source>Looking for names in the open document and the corpus…</source>
        <translation>正在当前文档和语料中查找专名…</translation>
    </message>
    <message>
        <source>The search was stopped. Click Suggestions to start it again.</source>
        <translation>查找已停止。点击“建议”可重新开始。</translation>
    </message>
    <message>
        <source>Suggesting names</source>
        <translation>正在推荐专名</translation>
    </message>
    <message>
        <source>No new names were found. Add a corpus or open a document.</source>
        <translation>没有发现新的专名。请添加语料或打开文档。</translation>
    </message>
    <message>
        <source>No new names are left to suggest.</source>
        <translation>没有更多可推荐的专名了。</translation>
    </message>
</context>
<context>
    <name>TaggerDialog</name>
    <message>
        <source>Taggers</source>
        <translation>标注器</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Taggers</name>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英文</translation>
    </message>
    <message>
        <source>POS accuracy</source>
        <translation>词性准确率</translation>
    </message>
    <message>
        <source>Words given the right part of speech</source>
        <translation>词性标注正确的词</translation>
    </message>
    <message>
        <source>PP precision</source>
        <translation>PP 精确率</translation>
    </message>
    <message>
        <source>Of the phrases found, those exactly right</source>
        <translation>找到的短语中完全正确的比例</translation>
    </message>
    <message>
        <source>PP recall</source>
        <translation>PP 召回率</translation>
    </message>
    <message>
        <source>Of the treebank&apos;s phrases, those found exactly</source>
        <translation>树库的短语中被准确找到的比例</translation>
    </message>
    <message>
        <source>PP F1</source>
        <translation>PP F1</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall</source>
        <translation>精确率与召回率的调和平均</translation>
    </message>
    <message>
        <source>B/I/O accuracy</source>
        <translation>B/I/O 准确率</translation>
    </message>
    <message>
        <source>Words rightly put in or out of a phrase</source>
        <translation>被正确判断为短语内或短语外的词</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Treebank</source>
        <translation>树库</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Train from a treebank…</source>
        <translation>用树库训练…</translation>
    </message>
    <message>
        <source>Use the built-in one</source>
        <translation>使用内置标注器</translation>
    </message>
    <message>
        <source>The hierarchical engine finds prepositional phrases (PPs) with these taggers. The scores are percentages, on sentences that training did not see. You can train your own on Penn brackets or CoNLL-U; then train the engine again.</source>
        <translation>层次短语引擎用这些标注器识别介词短语（PP）。得分为百分比，在未参与训练的句子上测得。您可以用 Penn 括号格式或 CoNLL-U 训练自己的标注器，然后重新训练引擎。</translation>
    </message>
    <message>
        <source>The new tagger is in use.</source>
        <translation>新的标注器已启用。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Training a tagger</source>
        <translation>正在训练标注器</translation>
    </message>
    <message>
        <source>Built in: {treebank}</source>
        <translation>内置：{treebank}</translation>
    </message>
    <message>
        <source>Choose the treebank&apos;s files</source>
        <translation>选择树库文件</translation>
    </message>
</context>
<context>
    <name>TaskMeter</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>TrainingPanel</name>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Taggers…</source>
        <translation>标注器…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Cancel training</source>
        <translation>取消训练</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>BLEU on the tuning set</source>
        <translation>调参集上的 BLEU</translation>
    </message>
    <message>
        <source>Tuning curve</source>
        <translation>调参曲线</translation>
    </message>
    <message>
        <source>Trained {model} in {time}.</source>
        <translation>{model} 训练完成，用时 {time}。</translation>
    </message>
    <message>
        <source>There is nothing to train on yet</source>
        <translation>还没有可供训练的内容</translation>
    </message>
    <message>
        <source>Add your translations to the corpus. A thousand pairs are enough to begin with.</source>
        <translation>请把您的译文添加到语料。一千个句对就足以起步。</translation>
    </message>
    <message>
        <source>Go to Corpus</source>
        <translation>前往语料</translation>
    </message>
    <message>
        <source>Training pairs: {count:,}</source>
        <translation>训练句对：{count:,}</translation>
    </message>
    <message>
        <source>Training starts when the engine is prepared. This happens only once.</source>
        <translation>引擎准备好后即开始训练。只有首次运行需要等待。</translation>
    </message>
    <message>
        <source>The last model keeps translating until the new one is ready.</source>
        <translation>新模型就绪之前，上一个模型仍可翻译。</translation>
    </message>
    <message>
        <source>You can keep working. If you cancel, the finished stages are kept.</source>
        <translation>您可以继续工作。即使取消，已完成的阶段也会保留。</translation>
    </message>
    <message>
        <source>This model is not trained yet. Click Train: the defaults are good.</source>
        <translation>此模型尚未训练。点击“训练”即可，默认设置已很合适。</translation>
    </message>
    <message>
        <source>Files of this model are missing. Train to rebuild them.</source>
        <translation>此模型的文件缺失，请重新训练。</translation>
    </message>
    <message>
        <source>The corpus has changed since this model was trained. Train to bring it up to date.</source>
        <translation>此模型训练之后语料有变动，重新训练即可更新。</translation>
    </message>
    <message>
        <source>This model is ready, and up to date with the corpus.</source>
        <translation>此模型已就绪，与语料一致。</translation>
    </message>
    <message>
        <source>Translate</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>The score is drawn here as the weights are tuned.</source>
        <translation>调整权重时，得分会绘制在这里。</translation>
    </message>
    <message>
        <source>Not tuned: tuning was off, or the corpus is too small for it.</source>
        <translation>未调参：调参已关闭，或语料太少。</translation>
    </message>
</context>
<context>
    <name>Transfer</name>
    <message>
        <source>Add translations</source>
        <translation>添加译文</translation>
    </message>
    <message>
        <source>Add a folder of translations</source>
        <translation>添加译文文件夹</translation>
    </message>
    <message>
        <source>Documents (*.docx *.txt);;All files (*)</source>
        <translation>文档 (*.docx *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Choose a document and its translation</source>
        <translation>选择一份文档及其译文</translation>
    </message>
    <message>
        <source>Choose its translation</source>
        <translation>选择它的译文</translation>
    </message>
    <message>
        <source>Pairing</source>
        <translation>正在配对</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Translation memory (*.tmx)</source>
        <translation>翻译记忆库 (*.tmx)</translation>
    </message>
    <message>
        <source>Tab-separated table (*.tsv)</source>
        <translation>制表符分隔的表格 (*.tsv)</translation>
    </message>
    <message>
        <source>Two text files (*.txt)</source>
        <translation>两个文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>Export the corpus</source>
        <translation>导出语料</translation>
    </message>
    <message>
        <source>Pairs exported to {files}: {count:,}</source>
        <translation>已将 {count:,} 个句对导出到 {files}</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>A small, model-written corpus that trains in seconds.</source>
        <translation>一份由模型编写的小语料，几秒即可训练完。</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Start from your own translations: TMX, Excel, Word or text.</source>
        <translation>从您自己的译文开始：TMX、Excel、Word 或文本。</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Choose its folder, or drop it on this window.</source>
        <translation>选择项目文件夹，或把它拖到此窗口。</translation>
    </message>
    <message>
        <source>Yifang 译坊</source>
        <translation>译坊 Yifang</translation>
    </message>
    <message>
        <source>Chinese–English translation that learns from you and stays on your computer.</source>
        <translation>向您学习、只在本机运行的汉英翻译。</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>{file}, line {line}: {message}</source>
        <translation>{file}，第 {line} 行：{message}</translation>
    </message>
    <message>
        <source>{file}: {message}</source>
        <translation>{file}：{message}</translation>
    </message>
    <message>
        <source>Chinese → English</source>
        <translation>中文 → 英文</translation>
    </message>
    <message>
        <source>English → Chinese</source>
        <translation>英文 → 中文</translation>
    </message>
    <message>
        <source>Phrase-based</source>
        <translation>短语模型</translation>
    </message>
    <message>
        <source>Hierarchical + PP</source>
        <translation>层次短语 + 介词短语</translation>
    </message>
    <message>
        <source>Hierarchical + PP (paper)</source>
        <translation>层次短语 + 介词短语（论文）</translation>
    </message>
    <message>
        <source>Hierarchical</source>
        <translation>层次短语</translation>
    </message>
</context>
<context>
    <name>WorstView</name>
    <message>
        <source>How far the two directions of word alignment agreed at the last training</source>
        <translation>上次训练时两个方向的词对齐相互一致的程度</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致度</translation>
    </message>
    <message>
        <source>No trained pairs to show.</source>
        <translation>没有可显示的已训练句对。</translation>
    </message>
    <message>
        <source>Worst aligned</source>
        <translation>对齐最差</translation>
    </message>
    <message>
        <source>Wrong and loose translations come first. Correct or exclude them.</source>
        <translation>错译和意译排在前面，请修正或排除它们。</translation>
    </message>
    <message>
        <source>Train a model, and the pairs that it can make least sense of appear here.</source>
        <translation>训练模型后，它最难理解的句对会显示在这里。</translation>
    </message>
    <message>
        <source>Go to Training</source>
        <translation>前往训练</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>A PO file cannot be written in {encoding}. Choose UTF-8.</source>
        <translation>PO 文件不能用 {encoding} 写出，请选择 UTF-8。</translation>
    </message>
    <message>
        <source>A and B differ by {gain} BLEU, which could be chance.</source>
        <translation>A 与 B 相差 {gain} BLEU，可能出于偶然。</translation>
    </message>
    <message>
        <source>A and B differ by {gain} BLEU. The two tests disagree on whether that could be chance.</source>
        <translation>A 与 B 相差 {gain} BLEU。两种检验对是否出于偶然结论不一。</translation>
    </message>
    <message>
        <source>A and B gave the same translations.</source>
        <translation>A 与 B 的译文完全相同。</translation>
    </message>
    <message>
        <source>A cell starts with a quotation mark that does not close at the end of the cell. Put the whole cell in quotation marks, and double those inside it.</source>
        <translation>有单元格以引号开头，但引号未在单元格末尾闭合。请给整个单元格加上引号，并把其中的引号写两次。</translation>
    </message>
    <message>
        <source>A corpus is written as .tmx, as .tsv, or with .txt as two text files.</source>
        <translation>语料可写成 .tmx、.tsv，或用 .txt 写成两个文本文件。</translation>
    </message>
    <message>
        <source>A is better than B by {gain} BLEU. Both tests find the difference significant.</source>
        <translation>A 比 B 高 {gain} BLEU。两种检验均认为差异显著。</translation>
    </message>
    <message>
        <source>A is worse than B by {gain} BLEU. Both tests find the difference significant.</source>
        <translation>A 比 B 低 {gain} BLEU。两种检验均认为差异显著。</translation>
    </message>
    <message>
        <source>A newer version of Yifang saved this project. Upgrade to open it.</source>
        <translation>此项目由更新版本的译坊保存，请升级后再打开。</translation>
    </message>
    <message>
        <source>A pair needs both its Chinese and its English text before it can be confirmed.</source>
        <translation>句对须同时有中文和英文才能确认。</translation>
    </message>
    <message>
        <source>A pair needs both of its sides. To stop using it, exclude it.</source>
        <translation>句对的两侧都不能为空。如不想再使用，请将其排除。</translation>
    </message>
    <message>
        <source>A project may not hold links. Remove this one, or put a copy in its place.</source>
        <translation>项目中不能含有符号链接。请删除此链接，或换成实际的副本。</translation>
    </message>
    <message>
        <source>A test set may have at most {most:,} segments.</source>
        <translation>测试集最多可有 {most:,} 个句段。</translation>
    </message>
    <message>
        <source>A title, header or comment row</source>
        <translation>标题、表头或注释行</translation>
    </message>
    <message>
        <source>Access was denied. Check that it is not read-only or open in another program.</source>
        <translation>访问被拒绝。请确认它不是只读的，也未在其他程序中打开。</translation>
    </message>
    <message>
        <source>An entry needs both its Chinese and its English.</source>
        <translation>词条须同时有中文和英文。</translation>
    </message>
    <message>
        <source>Another window or command is saving to this project. Try again when it is done.</source>
        <translation>另一个窗口或命令正在写入此项目，请待其完成后重试。</translation>
    </message>
    <message>
        <source>BLEU by sentence length</source>
        <translation>各句长的 BLEU</translation>
    </message>
    <message>
        <source>Bootstrap p</source>
        <translation>自助法 p 值</translation>
    </message>
    <message>
        <source>A worker process stopped early. The computer may be out of memory.</source>
        <translation>一个工作进程提前退出，计算机可能内存不足。</translation>
    </message>
    <message>
        <source>A CoNLL-U line has 10 columns, but this has {found}.</source>
        <translation>CoNLL-U 每行应有 10 列，此行有 {found} 列。</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg.</source>
        <translation>图片的名称必须以 .png 或 .svg 结尾。</translation>
    </message>
    <message>
        <source>Aligned in the corpus</source>
        <translation>在语料中对齐</translation>
    </message>
    <message>
        <source>Aligning words</source>
        <translation>词对齐</translation>
    </message>
    <message>
        <source>Already in the project</source>
        <translation>项目中已有</translation>
    </message>
    <message>
        <source>Another window has changed this segment, so this text was not saved: {text}</source>
        <translation>另一个窗口已修改此句段，因此以下文字未能保存：{text}</translation>
    </message>
    <message>
        <source>Another window or command is training this project. Wait until it is done.</source>
        <translation>另一个窗口或命令正在训练此项目，请等待其完成。</translation>
    </message>
    <message>
        <source>BLEU without them {bleu:.2f}</source>
        <translation>除去这些句子的 BLEU 为 {bleu:.2f}</translation>
    </message>
    <message>
        <source>Brevity penalty {penalty:.3f}: {output:,} tokens for the references&apos; {reference:,}</source>
        <translation>长度惩罚 {penalty:.3f}：译文长 {output:,}，参考译文长 {reference:,}</translation>
    </message>
    <message>
        <source>Building the language model</source>
        <translation>构建语言模型</translation>
    </message>
    <message>
        <source>Capitalised</source>
        <translation>首字母大写</translation>
    </message>
    <message>
        <source>Character BLEU</source>
        <translation>字级 BLEU</translation>
    </message>
    <message>
        <source>Chinese words</source>
        <translation>中文词</translation>
    </message>
    <message>
        <source>Counting edits for TER</source>
        <translation>统计 TER 编辑数</translation>
    </message>
    <message>
        <source>Creating the sample project</source>
        <translation>创建示例项目</translation>
    </message>
    <message>
        <source>Each word needs its form, a tag and the number of its head.</source>
        <translation>每个词都需要词形、词性和中心词编号。</translation>
    </message>
    <message>
        <source>English words</source>
        <translation>英文词</translation>
    </message>
    <message>
        <source>Evaluation report</source>
        <translation>评测报告</translation>
    </message>
    <message>
        <source>Excel</source>
        <translation>Excel</translation>
    </message>
    <message>
        <source>Expected word {expected}, found “{found}”.</source>
        <translation>此处应为第 {expected} 个词，实际是“{found}”。</translation>
    </message>
    <message>
        <source>Exporting the corpus</source>
        <translation>导出语料</translation>
    </message>
    <message>
        <source>Extracted</source>
        <translation>已抽取</translation>
    </message>
    <message>
        <source>Extracting and indexing</source>
        <translation>抽取并建立索引</translation>
    </message>
    <message>
        <source>Finding prepositional phrases</source>
        <translation>识别介词短语</translation>
    </message>
    <message>
        <source>From the memory: {exact:,} whole, {repaired:,} repaired</source>
        <translation>来自翻译记忆：完全匹配 {exact:,} 句，修补 {repaired:,} 句</translation>
    </message>
    <message>
        <source>Gold links take three files: the Chinese words, the English words and the links.</source>
        <translation>标准对齐需要三个文件：中文词、英文词和对齐链接。</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Importing names</source>
        <translation>正在导入专名</translation>
    </message>
    <message>
        <source>In CC-CEDICT</source>
        <translation>CC-CEDICT 已收录</translation>
    </message>
    <message>
        <source>In the training data too: {count:,} of {sentences:,}</source>
        <translation>也见于训练数据：{count:,} / {sentences:,}</translation>
    </message>
    <message>
        <source>It cannot be read: {cause}.</source>
        <translation>无法读取：{cause}。</translation>
    </message>
    <message>
        <source>It cannot be written: {cause}.</source>
        <translation>无法写入：{cause}。</translation>
    </message>
    <message>
        <source>It defines entities that grow without bound. They are never expanded.</source>
        <translation>文件定义了会无限膨胀的实体。实体一律不会展开。</translation>
    </message>
    <message>
        <source>It does not seem to be a translation of {other}: the sentences match only by chance.</source>
        <translation>它似乎不是 {other} 的译文：句子之间只有偶然的匹配。</translation>
    </message>
    <message>
        <source>It has more than {limit:,} XML tags that must be read together.</source>
        <translation>须一并读取的 XML 标签超过 {limit:,} 个。</translation>
    </message>
    <message>
        <source>It has more than {limit:,} sentences. Pair it in parts.</source>
        <translation>句子超过 {limit:,} 个，请分批配对。</translation>
    </message>
    <message>
        <source>It has no Chinese and English columns, and no file is its translation. Add the two files together, named alike (news.zh, news.en), or add this one as monolingual text (--role monolingual).</source>
        <translation>文件中没有中英文两列，也没有哪个文件是它的译文。请把两个名称相近的文件（news.zh、news.en）一起添加，或把它作为单语文本添加（--role monolingual）。</translation>
    </message>
    <message>
        <source>It has no Chinese or English text.</source>
        <translation>文件中没有中文或英文文本。</translation>
    </message>
    <message>
        <source>It has no Chinese–English pairs.</source>
        <translation>文件中没有汉英句对。</translation>
    </message>
    <message>
        <source>It has no Chinese–English pairs. Its languages are: {languages}.</source>
        <translation>文件中没有汉英句对。它包含的语言是：{languages}。</translation>
    </message>
    <message>
        <source>It has no Chinese–English pairs. One side is in another language: “{example}”.</source>
        <translation>文件中没有汉英句对。有一侧是其他语言：“{example}”。</translation>
    </message>
    <message>
        <source>It has no Chinese–English pairs: no column of Chinese stands beside one of English. In a text file, put a tab or a comma between the two.</source>
        <translation>文件中没有汉英句对：找不到并列的中文列和英文列。在文本文件中，请用制表符或逗号分隔两者。</translation>
    </message>
    <message>
        <source>It has no finished Chinese–English pairs: {empty:,} have an empty side, and {drafts:,} are drafts.</source>
        <translation>文件中没有已完成的汉英句对：{empty:,} 条有一侧为空，{drafts:,} 条是草稿。</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>文件中没有文本。</translation>
    </message>
    <message>
        <source>It has {count:,} lines, but {other} has {other_count:,}. They must match one to one.</source>
        <translation>它有 {count:,} 行，而 {other} 有 {other_count:,} 行。两者必须一一对应。</translation>
    </message>
    <message>
        <source>It has {count:,} segments, but {other} has {other_count:,}. They must match one to one.</source>
        <translation>它有 {count:,} 个句段，而 {other} 有 {other_count:,} 个。两者必须一一对应。</translation>
    </message>
    <message>
        <source>It has {zh_lines:,} lines, but {other} has {en_lines:,}. They must match line for line.</source>
        <translation>它有 {zh_lines:,} 行，而 {other} 有 {en_lines:,} 行。两者必须逐行对应。</translation>
    </message>
    <message>
        <source>It has {zh_lines:,} lines, but {other} has {en_lines:,}. They seem to go out of step at line {line}. Correct that, or add them as unpaired documents (--unpaired).</source>
        <translation>它有 {zh_lines:,} 行，而 {other} 有 {en_lines:,} 行，似乎从第 {line} 行起错位。请改正，或把它们作为未配对文档添加（--unpaired）。</translation>
    </message>
    <message>
        <source>It holds more than {limit:,} files.</source>
        <translation>其中的文件超过 {limit:,} 个。</translation>
    </message>
    <message>
        <source>It holds no Chinese or English text to translate.</source>
        <translation>文件中没有可翻译的中文或英文文本。</translation>
    </message>
    <message>
        <source>It holds references or outputs. Give the source file of the test set.</source>
        <translation>文件中是参考译文或系统输出。请提供测试集的原文文件。</translation>
    </message>
    <message>
        <source>It holds source text, but no translations.</source>
        <translation>文件中只有原文，没有译文。</translation>
    </message>
    <message>
        <source>It holds translations, but no source text.</source>
        <translation>文件中只有译文，没有原文。</translation>
    </message>
    <message>
        <source>It is damaged, or is not what its name says: {cause}.</source>
        <translation>文件已损坏，或内容与扩展名不符：{cause}。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>It is in Chinese already. Add --to en to translate it into English.</source>
        <translation>它已经是中文。加上 --to en 可译成英文。</translation>
    </message>
    <message>
        <source>It is in English already. Add --to zh to translate it into Chinese.</source>
        <translation>它已经是英文。加上 --to zh 可译成中文。</translation>
    </message>
    <message>
        <source>It is in the same language as {other}. One must be Chinese and the other English.</source>
        <translation>它与 {other} 是同一种语言。必须一个是中文，一个是英文。</translation>
    </message>
    <message>
        <source>It is larger than {limit} MB, the limit for this kind of file. Split it.</source>
        <translation>文件超过此类文件的上限 {limit} MB，请将其拆分。</translation>
    </message>
    <message>
        <source>It is locked with a password, or is in an old Office format. Save a copy as .docx or .xlsx, without a password.</source>
        <translation>文件有密码保护，或是旧版 Office 格式。请另存为不带密码的 .docx 或 .xlsx。</translation>
    </message>
    <message>
        <source>It is locked with a password. Save a copy without one.</source>
        <translation>文件有密码保护，请另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>It is nested more than {limit} levels deep.</source>
        <translation>嵌套超过 {limit} 层。</translation>
    </message>
    <message>
        <source>It is not a Word document.</source>
        <translation>这不是 Word 文档。</translation>
    </message>
    <message>
        <source>It is not a sound Excel workbook: {cause}.</source>
        <translation>这不是有效的 Excel 工作簿：{cause}。</translation>
    </message>
    <message>
        <source>It is not in the language of {other}.</source>
        <translation>它与 {other} 的语言不同。</translation>
    </message>
    <message>
        <source>The project&apos;s store holds triggers or views that are not Yifang&apos;s. It is not opened.</source>
        <translation>项目数据库中含有并非译坊创建的触发器或视图，因此不予打开。</translation>
    </message>
    <message>
        <source>“{token}” stands outside any tree&apos;s brackets.</source>
        <translation>“{token}”不在任何树的括号之内。</translation>
    </message>
    <message>
        <source>It runs for {limit} MB without completing a unit.</source>
        <translation>连续 {limit} MB 都没有一个完整的单元。</translation>
    </message>
    <message>
        <source>It unpacks to more than {ratio} times its size, which real text does not. If you trust it, unpack it yourself.</source>
        <translation>解压后超过原大小的 {ratio} 倍，正常文本不会如此。如果信任该文件，请自行解压。</translation>
    </message>
    <message>
        <source>It uses the entity {entity}, and entities are never expanded. Write out the text in its place.</source>
        <translation>文件使用了实体 {entity}，而实体一律不会展开。请直接写出对应的文字。</translation>
    </message>
    <message>
        <source>Its encoding is not certain. It reads as {readings}. Name the right one with --encoding.</source>
        <translation>无法确定编码，可能的读法有 {readings}。请用 --encoding 指定正确的编码。</translation>
    </message>
    <message>
        <source>Its segments are no longer read as they were. Open the file again.</source>
        <translation>文件的句段划分已与之前不同，请重新打开。</translation>
    </message>
    <message>
        <source>Its text is in {languages}, not in Chinese or English.</source>
        <translation>文本的语言是 {languages}，不是中文或英文。</translation>
    </message>
    <message>
        <source>Its text is neither Chinese nor English.</source>
        <translation>其中的文本既不是中文也不是英文。</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>Learning parts of speech</source>
        <translation>学习词性</translation>
    </message>
    <message>
        <source>Learning prepositional phrases</source>
        <translation>学习介词短语</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Longest matching n-gram</source>
        <translation>最长匹配 n 元组</translation>
    </message>
    <message>
        <source>Looking for names</source>
        <translation>查找专名</translation>
    </message>
    <message>
        <source>Looking for test sentences in the training data</source>
        <translation>在训练数据中查找测试句</translation>
    </message>
    <message>
        <source>Looks like a Chinese name</source>
        <translation>像是中国人名</translation>
    </message>
    <message>
        <source>Marked as a draft or fuzzy</source>
        <translation>标记为草稿或模糊匹配</translation>
    </message>
    <message>
        <source>N-grams</source>
        <translation>N 元组</translation>
    </message>
    <message>
        <source>Names are read from lists, CSV, TSV, xlsx, docx, TBX and TMX.</source>
        <translation>专名可从列表、CSV、TSV、xlsx、docx、TBX 和 TMX 读取。</translation>
    </message>
    <message>
        <source>No trees were found. Expected Penn brackets or CoNLL-U.</source>
        <translation>没有找到句法树。应为 Penn 括号格式或 CoNLL-U。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>句对</translation>
    </message>
    <message>
        <source>Precisions of 1- to 4-grams: {precisions}</source>
        <translation>1 至 4 元组的精确率：{precisions}</translation>
    </message>
    <message>
        <source>Prepositional phrases</source>
        <translation>介词短语</translation>
    </message>
    <message>
        <source>Reading the corpus</source>
        <translation>读取语料</translation>
    </message>
    <message>
        <source>Reading the treebank</source>
        <translation>读取树库</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Source phrases</source>
        <translation>源语言短语</translation>
    </message>
    <message>
        <source>Spelled in pinyin</source>
        <translation>按拼音拼写</translation>
    </message>
    <message>
        <source>Names are written as .csv, .tsv, .txt, .xlsx or .tbx.</source>
        <translation>专名可写成 .csv、.tsv、.txt、.xlsx 或 .tbx。</translation>
    </message>
    <message>
        <source>Exporting the alignments</source>
        <translation>导出对齐</translation>
    </message>
    <message>
        <source>Exporting the language model</source>
        <translation>导出语言模型</translation>
    </message>
    <message>
        <source>Exporting the table</source>
        <translation>导出模型表</translation>
    </message>
    <message>
        <source>Learning from context</source>
        <translation>从上下文学习</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Neither text is Chinese. Give the Chinese text and its English translation.</source>
        <translation>两段文本都不是中文。请提供中文及其英文译文。</translation>
    </message>
    <message>
        <source>Neither this file nor {other} has Chinese text. If one should, name its encoding with --encoding.</source>
        <translation>此文件和 {other} 都没有中文。如果本应有，请用 --encoding 指定其编码。</translation>
    </message>
    <message>
        <source>No Chinese font is installed, so Chinese will show as boxes. Install fonts-noto-cjk (Debian, Ubuntu) or google-noto-sans-cjk-fonts (Fedora), and start Yifang again.</source>
        <translation>未安装中文字体，中文会显示为方框。请安装 fonts-noto-cjk（Debian、Ubuntu）或 google-noto-sans-cjk-fonts（Fedora），然后重新启动译坊。</translation>
    </message>
    <message>
        <source>No link touches a first or a last word, so it is unclear whether they count from 0 or 1.</source>
        <translation>没有链接涉及首词或末词，无法判断编号是从 0 还是从 1 开始。</translation>
    </message>
    <message>
        <source>No sentences could be paired. Is one a translation of the other?</source>
        <translation>没有可以配对的句子。这两份文档互为译文吗？</translation>
    </message>
    <message>
        <source>Not Chinese and English</source>
        <translation>不是中文和英文</translation>
    </message>
    <message>
        <source>Of {zh} and {en}, one must be Chinese and one English.</source>
        <translation>{zh} 和 {en} 必须一个是中文，一个是英文。</translation>
    </message>
    <message>
        <source>One side is empty</source>
        <translation>有一侧为空</translation>
    </message>
    <message>
        <source>Only a text file or a Word document can be read as running text.</source>
        <translation>只有文本文件或 Word 文档可以作为连续文本读取。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>PP cut</source>
        <translation>切断介词短语</translation>
    </message>
    <message>
        <source>PP fronted</source>
        <translation>介词短语前置</translation>
    </message>
    <message>
        <source>PP order</source>
        <translation>介词短语语序</translation>
    </message>
    <message>
        <source>PP rules</source>
        <translation>介词短语规则</translation>
    </message>
    <message>
        <source>Pairing needs two files, a document and its translation.</source>
        <translation>配对需要两个文件：一份文档及其译文。</translation>
    </message>
    <message>
        <source>Pairing the sentences</source>
        <translation>配对句子</translation>
    </message>
    <message>
        <source>Put the cursor inside the source text, where the second segment is to begin.</source>
        <translation>请把光标放在原文中第二个句段的起始处。</translation>
    </message>
    <message>
        <source>Reading the document</source>
        <translation>读取文档</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考译文</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>打分</translation>
    </message>
    <message>
        <source>Segment {number:,} is longer than {most:,} characters. Put each sentence on its own line.</source>
        <translation>第 {number:,} 个句段超过 {most:,} 个字符。请每句单独一行。</translation>
    </message>
    <message>
        <source>Segment {segment} of document “{document}” comes twice.</source>
        <translation>文档“{document}”的句段 {segment} 出现了两次。</translation>
    </message>
    <message>
        <source>Select at most {limit:,} pairs at a time.</source>
        <translation>一次最多选择 {limit:,} 个句对。</translation>
    </message>
    <message>
        <source>Select pairs of one source, with both of their sides.</source>
        <translation>请选择同一来源且两侧都不为空的句对。</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>句子</translation>
    </message>
    <message>
        <source>Sign test p</source>
        <translation>符号检验 p 值</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Test set</source>
        <translation>测试集</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The bracket “{label}” must hold one word or other brackets.</source>
        <translation>括号“{label}”内必须是一个词或其他括号。</translation>
    </message>
    <message>
        <source>The column {column} holds “{value}”. Expected {expected}, or nothing.</source>
        <translation>{column} 列的内容是“{value}”，应为 {expected} 或留空。</translation>
    </message>
    <message>
        <source>The computer ran out of memory. Close other programs and try again.</source>
        <translation>计算机内存不足。请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>The dictionary already has {zh} = {en}.</source>
        <translation>词典中已有 {zh} = {en}。</translation>
    </message>
    <message>
        <source>The dictionary translates {name} as “{rendering}”.</source>
        <translation>词典把 {name} 译为“{rendering}”。</translation>
    </message>
    <message>
        <source>The disk is full. What was saved before is intact. Free some space and try again.</source>
        <translation>磁盘已满。之前保存的内容完好无损。请腾出空间后重试。</translation>
    </message>
    <message>
        <source>The head {head} is not in this sentence.</source>
        <translation>中心词 {head} 不在此句中。</translation>
    </message>
    <message>
        <source>The heads of the sentence that starts here run in a circle.</source>
        <translation>从这里开始的句子中，中心词构成了环。</translation>
    </message>
    <message>
        <source>The hierarchical engine has no reordering table: its rules do the reordering.</source>
        <translation>层次短语引擎没有调序表：调序由规则完成。</translation>
    </message>
    <message>
        <source>The link {link} is outside this pair, which has {zh} Chinese and {en} English words.</source>
        <translation>链接 {link} 超出了此句对的范围：它有 {zh} 个中文词和 {en} 个英文词。</translation>
    </message>
    <message>
        <source>The model file {file} is missing, damaged or from another version. Your corpus and corrections are intact. Train again to rebuild it.</source>
        <translation>模型文件 {file} 缺失、损坏或来自其他版本。您的语料和修改完好无损，重新训练即可重建。</translation>
    </message>
    <message>
        <source>The model is incomplete or from another version. Train again to rebuild it.</source>
        <translation>模型不完整或来自其他版本，重新训练即可重建。</translation>
    </message>
    <message>
        <source>The name dictionary has no such entries, so there is nothing to export.</source>
        <translation>专名词典中没有这类词条，无可导出。</translation>
    </message>
    <message>
        <source>The number {text} is not in the source.</source>
        <translation>原文中没有数字 {text}。</translation>
    </message>
    <message>
        <source>The number {text} is not in the translation.</source>
        <translation>译文中缺少数字 {text}。</translation>
    </message>
    <message>
        <source>The project could not be opened. Check that it is still there and readable.</source>
        <translation>无法打开项目。请确认它仍然存在且可以读取。</translation>
    </message>
    <message>
        <source>The project could not be read or saved. Check that its disk is connected and not full.</source>
        <translation>无法读取或保存项目。请确认所在磁盘已连接且未满。</translation>
    </message>
    <message>
        <source>The project is read-only, so nothing was saved. Work on a copy of its folder.</source>
        <translation>项目为只读，因此没有保存。请复制其文件夹后在副本上工作。</translation>
    </message>
    <message>
        <source>The project&apos;s store, project.sqlite, is damaged. Restore it from a backup.</source>
        <translation>项目数据库 project.sqlite 已损坏，请从备份恢复。</translation>
    </message>
    <message>
        <source>The source is in the same language as the references.</source>
        <translation>原文与参考译文是同一种语言。</translation>
    </message>
    <message>
        <source>The system reports: {reason}.</source>
        <translation>系统报告：{reason}。</translation>
    </message>
    <message>
        <source>The tagger is damaged. Train it again, or go back to the built-in one.</source>
        <translation>标注器已损坏。请重新训练，或改回内置标注器。</translation>
    </message>
    <message>
        <source>The translation has an extra {text}.</source>
        <translation>译文中多了 {text}。</translation>
    </message>
    <message>
        <source>The translation of a {suffix} file is written as {suffix} or .txt.</source>
        <translation>{suffix} 文件的译文可写成 {suffix} 或 .txt。</translation>
    </message>
    <message>
        <source>The tree that starts here lacks a closing bracket.</source>
        <translation>从这里开始的树缺少右括号。</translation>
    </message>
    <message>
        <source>The treebank files must all be Chinese, or all English.</source>
        <translation>树库文件必须全是中文或全是英文。</translation>
    </message>
    <message>
        <source>The treebank has {tags:,} different tags. The limit is {limit}.</source>
        <translation>树库有 {tags:,} 种词性标记，上限是 {limit}。</translation>
    </message>
    <message>
        <source>The treebank marks no prepositional phrases, so there is nothing to learn.</source>
        <translation>树库没有标出介词短语，无从学习。</translation>
    </message>
    <message>
        <source>The word “{word}” has no tag. Expected (TAG word).</source>
        <translation>词“{word}”没有词性标记。应为 (TAG word)。</translation>
    </message>
    <message>
        <source>There are no Chinese–English pairs in {files}.</source>
        <translation>{files} 中没有汉英句对。</translation>
    </message>
    <message>
        <source>There are no pairs to export. Add some files first.</source>
        <translation>没有可导出的句对，请先添加文件。</translation>
    </message>
    <message>
        <source>There is a bare “&amp;”. In XML it must be written “&amp;amp;”.</source>
        <translation>出现了单独的“&amp;”。在 XML 中必须写成“&amp;amp;”。</translation>
    </message>
    <message>
        <source>There is already a project here. Choose another folder for the sample.</source>
        <translation>此处已有项目，请为示例另选文件夹。</translation>
    </message>
    <message>
        <source>There is no text in {files}.</source>
        <translation>{files} 中没有文本。</translation>
    </message>
    <message>
        <source>There is nothing to score. Choose translations, or a source to translate.</source>
        <translation>没有可打分的内容。请选择译文，或待翻译的原文。</translation>
    </message>
    <message>
        <source>There is nothing to train on. Add files of Chinese and English sentence pairs first.</source>
        <translation>没有可供训练的内容。请先添加含汉英句对的文件。</translation>
    </message>
    <message>
        <source>These bytes are not {encoding} text. The file is damaged or is not text; if it is in another encoding, name that with --encoding.</source>
        <translation>这些字节不是 {encoding} 文本。文件已损坏或不是文本；如果是其他编码，请用 --encoding 指定。</translation>
    </message>
    <message>
        <source>This &lt;{name}&gt; is not closed by &lt;/{name}&gt;.</source>
        <translation>此 &lt;{name}&gt; 缺少对应的 &lt;/{name}&gt;。</translation>
    </message>
    <message>
        <source>This Word document is not a table of Chinese beside English. Add it and its translation as unpaired documents (--unpaired).</source>
        <translation>此 Word 文档不是中英对照的表格。请把它和译文作为未配对文档添加（--unpaired）。</translation>
    </message>
    <message>
        <source>This XML file is not TMX, XLIFF, TBX or a test set.</source>
        <translation>此 XML 文件不是 TMX、XLIFF、TBX 或测试集。</translation>
    </message>
    <message>
        <source>This entry has more than {limit} synonyms.</source>
        <translation>此词条的同义词超过 {limit} 个。</translation>
    </message>
    <message>
        <source>This file and {other} are both Chinese. One must be English.</source>
        <translation>此文件和 {other} 都是中文，其中一个必须是英文。</translation>
    </message>
    <message>
        <source>This is not JSON: {cause}.</source>
        <translation>这不是 JSON：{cause}。</translation>
    </message>
    <message>
        <source>This is not PO syntax. Expected a comment, or msgid and then msgstr, each with a &quot;string&quot;.</source>
        <translation>不符合 PO 语法。此处应为注释，或依次为 msgid 和 msgstr，各带一个 &quot;字符串&quot;。</translation>
    </message>
    <message>
        <source>This is not a Yifang project. Add files to it to create one.</source>
        <translation>这不是译坊项目。向其中添加文件即可创建项目。</translation>
    </message>
    <message>
        <source>This is not a test set: CWMT, NIST, WMT or plain text.</source>
        <translation>这不是测试集（CWMT、NIST、WMT 或纯文本）。</translation>
    </message>
    <message>
        <source>This is not a text file: it holds a zero byte.</source>
        <translation>这不是文本文件：其中含有零字节。</translation>
    </message>
    <message>
        <source>This is not well-formed XML: {cause}.</source>
        <translation>XML 格式有误：{cause}。</translation>
    </message>
    <message>
        <source>This is the input file. Choose another name for the output.</source>
        <translation>这是输入文件，请为输出另取名称。</translation>
    </message>
    <message>
        <source>This is too long to look up. The limit is {limit:,} characters.</source>
        <translation>内容太长，无法查找。上限是 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>This kind of file cannot be translated. Give a text file, .docx, XLIFF, PO or a test set.</source>
        <translation>无法翻译此类文件。请提供文本文件、.docx、XLIFF、PO 或测试集。</translation>
    </message>
    <message>
        <source>This line or segment is longer than {limit:,} characters.</source>
        <translation>此行或句段超过 {limit:,} 个字符。</translation>
    </message>
    <message>
        <source>This model has not been trained yet. Click Train, or run: yifang train PROJECT {options}</source>
        <translation>此模型尚未训练。请点击“训练”，或运行：yifang train PROJECT {options}</translation>
    </message>
    <message>
        <source>This pair has not been confirmed. Give both texts exactly as they were learned.</source>
        <translation>此句对未曾确认。请提供与学习时完全一致的两段文本。</translation>
    </message>
    <message>
        <source>This project has no test set. Add one to the corpus, or choose reference files.</source>
        <translation>此项目没有测试集。请在语料中添加，或选择参考译文文件。</translation>
    </message>
    <message>
        <source>This row has {count} cells, but the others have {width}. Put quotation marks around text that contains “{separator}”.</source>
        <translation>此行有 {count} 个单元格，其他行有 {width} 个。请给含有“{separator}”的文字加上引号。</translation>
    </message>
    <message>
        <source>This segment ends its paragraph. Only segments of one paragraph can be merged.</source>
        <translation>此句段位于段落末尾。只有同一段落的句段才能合并。</translation>
    </message>
    <message>
        <source>This segment has no id.</source>
        <translation>此句段没有 id。</translation>
    </message>
    <message>
        <source>This test set has no &lt;seg&gt; elements.</source>
        <translation>此测试集没有 &lt;seg&gt; 元素。</translation>
    </message>
    <message>
        <source>Tokens in the reference</source>
        <translation>参考译文长度</translation>
    </message>
    <message>
        <source>Training needs about {needed} MB of free disk space, and there are {free} MB. Free some and try again.</source>
        <translation>训练约需 {needed} MB 可用磁盘空间，目前只有 {free} MB。请腾出空间后重试。</translation>
    </message>
    <message>
        <source>Training the reranker</source>
        <translation>训练重排序模型</translation>
    </message>
    <message>
        <source>Translating</source>
        <translation>翻译</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Tuning sentences</source>
        <translation>调参句数</translation>
    </message>
    <message>
        <source>Type a sentence in each language to see how their words are linked.</source>
        <translation>各输入一个中文和英文句子，即可查看词与词的对应。</translation>
    </message>
    <message>
        <source>Type a translation before you confirm this segment.</source>
        <translation>请先输入译文再确认此句段。</translation>
    </message>
    <message>
        <source>Waiting for another import</source>
        <translation>等待另一项导入</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Wins : losses</source>
        <translation>胜 : 负</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Word</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>写入报告</translation>
    </message>
    <message>
        <source>Yifang</source>
        <translation>译坊</translation>
    </message>
    <message>
        <source>Yifang, a statistical machine translation system.</source>
        <translation>译坊，统计机器翻译系统。</translation>
    </message>
    <message>
        <source>added content</source>
        <translation>增译实词</translation>
    </message>
    <message>
        <source>added words</source>
        <translation>增译词</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>bonus</source>
        <translation>加分</translation>
    </message>
    <message>
        <source>bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>字数</translation>
    </message>
    <message>
        <source>chrF</source>
        <translation>chrF</translation>
    </message>
    <message>
        <source>class model</source>
        <translation>词类语言模型</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>comment</source>
        <translation>批注</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>照抄</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>dictionary agrees</source>
        <translation>与词典一致</translation>
    </message>
    <message>
        <source>dictionary only</source>
        <translation>仅见于词典</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>正向概率</translation>
    </message>
    <message>
        <source>discontinuous after</source>
        <translation>与后文不连续</translation>
    </message>
    <message>
        <source>discontinuous before</source>
        <translation>与前文不连续</translation>
    </message>
    <message>
        <source>distortion</source>
        <translation>调序距离</translation>
    </message>
    <message>
        <source>drop in context</source>
        <translation>上下文中的省译</translation>
    </message>
    <message>
        <source>dropped content</source>
        <translation>省译实词</translation>
    </message>
    <message>
        <source>dropped words</source>
        <translation>省译词</translation>
    </message>
    <message>
        <source>field</source>
        <translation>域</translation>
    </message>
    <message>
        <source>footnote</source>
        <translation>脚注</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>from memory</source>
        <translation>来自翻译记忆</translation>
    </message>
    <message>
        <source>gaps</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>glue</source>
        <translation>粘合规则</translation>
    </message>
    <message>
        <source>hidden text</source>
        <translation>隐藏文字</translation>
    </message>
    <message>
        <source>highlight</source>
        <translation>突出显示</translation>
    </message>
    <message>
        <source>image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>in training data</source>
        <translation>见于训练数据</translation>
    </message>
    <message>
        <source>inserted</source>
        <translation>已插入</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>反向概率</translation>
    </message>
    <message>
        <source>inverted</source>
        <translation>逆序</translation>
    </message>
    <message>
        <source>italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>jump in context</source>
        <translation>上下文中的跳转</translation>
    </message>
    <message>
        <source>known source</source>
        <translation>已知的源短语</translation>
    </message>
    <message>
        <source>language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>learned</source>
        <translation>已学习</translation>
    </message>
    <message>
        <source>lexical direct</source>
        <translation>正向词汇权重</translation>
    </message>
    <message>
        <source>lexical inverse</source>
        <translation>反向词汇权重</translation>
    </message>
    <message>
        <source>line break</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>翻译记忆</translation>
    </message>
    <message>
        <source>monotone after</source>
        <translation>与后文顺序一致</translation>
    </message>
    <message>
        <source>monotone before</source>
        <translation>与前文顺序一致</translation>
    </message>
    <message>
        <source>new pair</source>
        <translation>新短语对</translation>
    </message>
    <message>
        <source>overlay</source>
        <translation>已学习的 n 元组</translation>
    </message>
    <message>
        <source>phrases</source>
        <translation>短语数</translation>
    </message>
    <message>
        <source>raised or lowered</source>
        <translation>上标或下标</translation>
    </message>
    <message>
        <source>rare pair</source>
        <translation>罕见短语对</translation>
    </message>
    <message>
        <source>rare source</source>
        <translation>罕见源短语</translation>
    </message>
    <message>
        <source>repaired match</source>
        <translation>修补的匹配</translation>
    </message>
    <message>
        <source>strikethrough</source>
        <translation>删除线</translation>
    </message>
    <message>
        <source>style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>swap after</source>
        <translation>与后文交换</translation>
    </message>
    <message>
        <source>swap before</source>
        <translation>与前文交换</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>underline</source>
        <translation>下划线</translation>
    </message>
    <message>
        <source>walls</source>
        <translation>跨越标点</translation>
    </message>
    <message>
        <source>word in context</source>
        <translation>上下文中的选词</translation>
    </message>
    <message>
        <source>words</source>
        <translation>词数</translation>
    </message>
    <message>
        <source>{encoding} has no character “{character}”. Choose UTF-8 or GB18030.</source>
        <translation>{encoding} 中没有字符“{character}”，请选择 UTF-8 或 GB18030。</translation>
    </message>
    <message>
        <source>{name} · sentences: {sentences:,} · references: {references}</source>
        <translation>{name} · {sentences:,} 句 · {references} 份参考译文</translation>
    </message>
    <message>
        <source>{suffix} files cannot be read. Save it as {other} first.</source>
        <translation>无法读取 {suffix} 文件，请先另存为 {other}。</translation>
    </message>
    <message>
        <source>{text} is missing from the translation.</source>
        <translation>译文中缺少 {text}。</translation>
    </message>
    <message>
        <source>± spans 95% of 1,000 resampled test sets. For TER, lower is better.</source>
        <translation>± 为 1,000 次重采样的 95% 区间。TER 越低越好。</translation>
    </message>
    <message>
        <source>“{encoding}” is not an encoding. Use UTF-8, UTF-16, GB18030, Big5 or Windows-1252.</source>
        <translation>“{encoding}”不是有效的编码。请使用 UTF-8、UTF-16、GB18030、Big5 或 Windows-1252。</translation>
    </message>
    <message>
        <source>“{name}” has no segment {segment} of document “{document}”, which {other} has.</source>
        <translation>“{name}”缺少文档“{document}”的句段 {segment}，而 {other} 中有。</translation>
    </message>
    <message>
        <source>“{start}…” has {count:,} words. At most {most} can be aligned.</source>
        <translation>“{start}…”有 {count:,} 个词，最多只能对齐 {most} 个。</translation>
    </message>
    <message>
        <source>“{start}…” is too long for a name or term: the limit is {limit} characters.</source>
        <translation>“{start}…”作为专名或术语太长，上限是 {limit} 个字符。</translation>
    </message>
    <message>
        <source>“{text}” is left untranslated.</source>
        <translation>“{text}”未翻译。</translation>
    </message>
    <message>
        <source>“{text}” is not a link. Write 3-4 for a sure link and 3p4 for a possible one.</source>
        <translation>“{text}”不是链接。确定链接写作 3-4，可能链接写作 3p4。</translation>
    </message>
</context>
</TS>
